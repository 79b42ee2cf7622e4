import type { ComponentChildren } from "preact";
import { classNames } from "../../art";
import { useTable } from "../context";
import { StartingRules } from "../menu/RulePresets";
import { PromptPanel } from "../play/PromptPanel";
import { StartingStory } from "../story/StartingStory";
import { isStoryShown, Story } from "../story/Story";
import { Felt } from "./Felt";
import { Foes } from "./Foes";
import { Party } from "./Party";
import { Piles } from "./Piles";
import { Stage } from "./Stage";

/** The board on a large screen. Its children go in the corner beside the foes. */
export function Board({ children }: { children?: ComponentChildren }) {
  const table = useTable();
  const story = isStoryShown(table);
  const partyOnTop = !table.characters.some(({ foe }) => foe);
  return (
    <Felt class={classNames("board table-surface", story && "board--story")}>
      {story && <Story />}
      <div class="board__top">
        {!story && <Piles />}
        {table.hasGM && <StartingRules />}
        {partyOnTop ? <Party /> : <Foes />}
        {children}
      </div>
      <StartingStory />
      <div class="board__middle">
        <PromptPanel />
        <Stage />
      </div>
      {!partyOnTop && <Party />}
    </Felt>
  );
}
