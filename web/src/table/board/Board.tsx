import type { ComponentChildren } from "preact";
import { classNames } from "../../art";
import { useTable } from "../context";
import { PromptPanel } from "../play/PromptPanel";
import { isStoryShown, Story } from "../story/Story";
import { CharacterRow } from "./CharacterRow";
import { LatestAction } from "./LatestAction";
import { Piles } from "./Piles";

/** The board on a large screen. Its children go in the corner beside the foes. */
export function Board({ children }: { children?: ComponentChildren }) {
  const story = isStoryShown(useTable());
  return (
    <div class={classNames("board table-surface", story && "board--story")}>
      {story && <Story />}
      <div class="board__foes">
        {!story && <Piles />}
        <CharacterRow kind="foes" />
        {children}
      </div>
      <div class="board__middle">
        <PromptPanel />
        <LatestAction />
      </div>
      <CharacterRow kind="party" />
    </div>
  );
}
