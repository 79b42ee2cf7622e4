import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Move, Prompt } from "../../wire.gen";
import { GM, type Table, useTable } from "../context";
import { type Draft, type Filled, fill, moveKey, possible } from "./draft";
import { objection, type Previewed, usePreview } from "./preview";

/** The post from which all the characters without a hand are run together. */
export const HANDLESS = 0;

/** What this seat is in the middle of choosing. The felt, the prompt and the dock all show parts of it. */
export interface Turn {
  /** Whose controls are in front: a character, GM or HANDLESS. */
  post?: number;
  posts: number[];
  setPost: (post: number) => void;
  prompt: Prompt;
  /** Whether the prompt is put to this seat. */
  asked: boolean;
  moves: Move[];
  move?: Move;
  filled?: Filled;
  preview: Previewed;
  /** Whether the gold button works. */
  ready: boolean;
  pickMove: (move: Move) => void;
  change: (draft: Draft) => void;
  confirm: () => void;
}

const TurnContext = createContext<Turn | undefined>(undefined);

export function useTurn(): Turn {
  const turn = useContext(TurnContext);
  if (!turn) throw new Error("This belongs inside a TurnProvider.");
  return turn;
}

export const postOf = (table: Table, id: number): number =>
  id === GM || table.figure(id).zones?.length ? id : HANDLESS;

/** Brings forward whoever must act next. A post picked by hand stays until the table waits for someone else. */
function usePost(table: Table): Pick<Turn, "post" | "posts" | "setPost"> {
  const [picked, setPicked] = useState<{ post: number; during: string }>();
  const posts = [...new Set(table.roles.map(({ actor }) => postOf(table, actor)))].sort((a, b) => a - b);
  const awaited = table.awaited.map((id) => postOf(table, id));
  const during = `${table.view.phase}/${table.view.answer}/${awaited}`;
  // Someone who runs only heroes has no post to fall back to, so their pick stays while none of them is awaited.
  const stays = picked && (picked.during === during || (awaited.length === 0 && !posts.includes(GM)));
  const post = stays && posts.includes(picked.post) ? picked.post : (awaited[0] ?? posts[0]);
  return { post, posts, setPost: (next) => setPicked({ post: next, during }) };
}

/** The moves that the dock makes by taps on cards and portraits. */
function dockMoves(table: Table, post?: number): Move[] {
  if (post === undefined) return [];
  if (post !== GM) return table.moves(post, "answer", "action");
  const answers = table.moves(GM, "answer");
  return answers.some((move) => move.cards) ? answers : [];
}

export function TurnProvider({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { post, posts, setPost } = usePost(table);
  const moves = dockMoves(table, post);

  // Kept by post and decision, so a selection outlasts other people's moves, and an interruption.
  const [chosen, setChosen] = useState<Record<string, { key: string; draft: Draft } | undefined>>({});
  const scope = `${post}/${moves[0]?.command.decision}`;
  const mine = chosen[scope];
  const tappable = moves.filter((one) => !one.decline && !one.fields?.length);
  const asked = post !== undefined && table.awaited.some((id) => postOf(table, id) === post);
  // With nothing natural to do, a reaction is still preselected, so that its odds show, and so is a move that says why not.
  const move =
    tappable.find((one) => moveKey(one) === mine?.key) ??
    tappable.find((one) => one.primary) ??
    tappable.find((one) => asked && (one.group === "answer" || (one.cards && !possible(one))));
  const draft = move && moveKey(move) === mine?.key ? mine.draft : {};
  const filled = move && fill(move, draft);
  const preview = usePreview(filled?.command);
  const ready = !!move && possible(move) && !filled?.lacking && !objection(preview) && table.line.online.value;
  const keep = (one: Move, next: Draft) => setChosen({ ...chosen, [scope]: { key: moveKey(one), draft: next } });

  const speaker = post === HANDLESS ? table.awaited.find((id) => postOf(table, id) === HANDLESS) : post;
  const turn: Turn = {
    post,
    posts,
    setPost,
    prompt: table.role(speaker ?? GM)?.prompt ?? table.view.prompt,
    asked,
    moves,
    move,
    filled,
    preview,
    ready,
    pickMove: (one) => keep(one, {}),
    change: (next) => move && keep(move, { ...draft, ...next }),
    async confirm() {
      if (ready && filled && (await table.play(filled.command))) setChosen((all) => ({ ...all, [scope]: undefined }));
    },
  };
  return <TurnContext.Provider value={turn}>{children}</TurnContext.Provider>;
}
