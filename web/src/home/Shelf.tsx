import { ChevronRight } from "lucide-preact";
import * as api from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { go } from "../lib/route";
import { whenOf } from "../lib/words";
import { Icon } from "../ui/Icon";
import { Crew } from "../ui/Words";
import type { Info, ShelfTable } from "../wire.gen";

export function Shelf({ games }: { games: Info[] }) {
  const { value: tables = [] } = useLoad(api.shelf, []);
  if (tables.length === 0) return null;
  return (
    <section class="shelf" aria-labelledby="yours">
      <h2 class="eyebrow" id="yours">
        Your tables
      </h2>
      {tables.map((table) => (
        <Saved key={table.id} table={table} game={games.find((game) => game.id === table.game)} />
      ))}
    </section>
  );
}

function Saved({ table, game }: { table: ShelfTable; game?: Info }) {
  const run = useTask();
  const mode = game?.modes.find(({ id }) => id === table.mode);
  const owners = mode === game?.modes[0] ? "you’re the GM" : mode?.label.toLowerCase();
  const open = () =>
    run(async () => {
      if (table.owned) await api.sitAsHost(table.id);
      go(`t/${table.id}`);
    });
  return (
    <button type="button" class="saved panel" onClick={open}>
      <Crew members={table.heroes} />
      <span class="grow">
        <span class="display">{table.name}</span>
        <span class="small muted">
          {game?.title} · {table.owned ? owners : `as ${table.as}`} ·{" "}
          {table.here ? <b class="good">{table.here} here now</b> : whenOf(table.played)}
        </span>
      </span>
      <Icon of={ChevronRight} />
    </button>
  );
}
