import type { ComponentChildren } from "preact";
import { classes } from "../../art";
import { useTable } from "../context";
import { Paper } from "../play/Paper";
import { Story, storyShows } from "../story/Story";
import { Figures } from "./Figures";
import { Latest } from "./Latest";
import { Piles } from "./Piles";

/** The felt of a large screen. Its children go in the corner beside the foes. */
export function Board({ children }: { children?: ComponentChildren }) {
  const story = storyShows(useTable());
  return (
    <div class={classes("board table-surface", story && "board--story")}>
      {story && <Story />}
      <div class="board__foes">
        {!story && <Piles />}
        <Figures kind="foes" />
        {children}
      </div>
      <div class="board__middle">
        <Paper />
        <Latest />
      </div>
      <Figures kind="party" />
    </div>
  );
}
