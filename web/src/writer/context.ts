import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AdventureWords } from "../wire.gen";
import type { Draft } from "./draft/draft";
import type { Saver } from "./draft/saver";
import type { WordLists } from "./words";

export interface Writer {
  draft: Draft;
  saver: Saver;
  lists: WordLists;
  /** The names that the lists are known to hold so far. */
  readonly words: AdventureWords;
  /** Shows the form of the scene at a position, or of the whole story, and moves the focus to it. */
  open: (position: number) => void;
  /** Leaves for a table at which the story starts with this scene. */
  play: (scene: string) => void;
}

export const WriterContext = createContext<Writer | undefined>(undefined);

export function useWriter(): Writer {
  const writer = useContext(WriterContext);
  if (!writer) throw new Error("This belongs inside the adventure editor.");
  return writer;
}
