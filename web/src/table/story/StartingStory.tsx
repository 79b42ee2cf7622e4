import { BookOpen, Feather, Play } from "lucide-preact";
import { Button } from "../../ui/Button";
import { type Table, useTable } from "../context";
import { BinderDialog } from "./BinderDialog";
import { hasStory } from "./Story";
import { usePageList } from "./usePages";

/** Whether this is the GM of a table at which nothing has been played yet. */
function isFeltEmpty(table: Table): boolean {
  if (!table.seat.gm || table.room.mode !== "table" || hasStory(table)) return false;
  const hasFoes = table.characters.some(({ foe }) => foe);
  const hasBegun = table.connection.entries.value.some(
    ({ kind, clash, undone }) => !undone && (kind === "scene" || kind === "encounter" || clash),
  );
  return !hasFoes && !hasBegun && !table.connection.hasEarlier.value && !table.view.clash;
}

/** Offers the GM of a new table something to play. */
export function StartingStory() {
  return isFeltEmpty(useTable()) ? <Offers /> : null;
}

function Offers() {
  const table = useTable();
  const first = usePageList({ kind: "scene" })?.pages?.[0];
  return (
    <section class="starting-story" aria-label="Your story">
      {first && (
        <Button size="s" primary icon={Play} onClick={() => table.act({ type: "stage", ref: first.id })}>
          <span>
            Begin with <bdi>{first.title}</bdi>
          </span>
        </Button>
      )}
      <Button size="s" icon={Feather} onClick={() => table.openDialog(<BinderDialog start="write" />)}>
        Write a scene
      </Button>
      <Button size="s" icon={BookOpen} onClick={() => table.openDialog(<BinderDialog start="bring" />)}>
        Bring an adventure
      </Button>
    </section>
  );
}
