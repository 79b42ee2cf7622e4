import { ChevronDown, Feather } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { type Table, useTable } from "../context";
import { PostDialog } from "./PostDialog";
import { ScenePage } from "./ScenePage";
import { sceneEntries } from "./sceneEntries";
import { useFollow } from "./useFollow";
import { useHasMore } from "./useHasMore";

/** How much of the page stays in view when it is turned on, in pixels. */
const OVERLAP_PX = 60;

export function hasStory({ room, connection, solo }: Table): boolean {
  return !!room.scene || !!solo || sceneEntries(connection.entries.value).some(({ kind }) => kind === "post");
}

/** Whether the story is on the board: there is one to show, and no fight needs the room. */
export const isStoryShown = (table: Table): boolean => !table.view.round && hasStory(table);

/** The scene in play, and what has been told since it began. */
export function Story() {
  const table = useTable();
  const entries = sceneEntries(table.connection.entries.value);
  const box = useRef<HTMLElement>(null);
  const more = useHasMore(box);
  function readOn() {
    const height = box.current?.clientHeight ?? 0;
    box.current?.scrollBy(0, Math.max(height - OVERLAP_PX, height / 2));
  }

  useFollow(box, entries);

  // In one's own story this button is among the controls.
  const mayPost = table.roles.length > 0 && table.hasGM && !(table.solo === "journal" && table.seat.gm);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="story" aria-label="The story" tabIndex={0} ref={box}>
      <ScenePage entries={entries} />
      {mayPost && (
        <Button size="s" icon={Feather} onClick={() => table.openDialog(<PostDialog />)}>
          Add to the story
        </Button>
      )}
      <div class="story__more">
        {more && (
          <Button size="s" icon={ChevronDown} onClick={readOn}>
            Read on
          </Button>
        )}
      </div>
    </section>
  );
}
