import { Ellipsis, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { soloKind } from "../lib/modes";
import { go } from "../lib/route";
import { whenOf } from "../lib/words";
import { Button } from "../ui/Button";
import { Icon, IconButton } from "../ui/Icon";
import { Crew } from "../ui/Words";
import type { Info, ShelfTable } from "../wire.gen";
import { KeepDialog } from "./KeepDialog";

export function Shelf({ games, mayHost }: { games: Info[]; mayHost: boolean }) {
  const [keeping, setKeeping] = useState<ShelfTable>();
  const [archive, setArchive] = useState(false);
  const { value: tables = [], error } = useLoad(api.shelf, [keeping]);
  const archived = tables.filter((table) => table.archived);
  const inArchive = archive && archived.length > 0;
  const shown = inArchive ? archived : tables.filter((table) => !table.archived);
  if (tables.length === 0 && !mayHost && !error) return null;
  return (
    <section class="table-list" aria-labelledby="yours">
      <div class="row table-list__head">
        <h2 class="eyebrow grow" id="yours">
          {inArchive ? "Your archive" : "Your tables"}
        </h2>
        {archived.length > 0 && (
          <Button quiet size="s" onClick={() => setArchive(!archive)}>
            {inArchive ? "Back" : `Archive (${archived.length})`}
          </Button>
        )}
        {mayHost && <Import />}
      </div>
      {tables.length === 0 && <p class="muted small">{error ?? "Tables that you make or join are kept here."}</p>}
      {shown.map((table) => (
        <div key={table.id} class="row panel">
          <Saved table={table} game={games.find((game) => game.id === table.game)} />
          {table.owned && (
            <IconButton icon={Ellipsis} label={`Look after ${table.name}`} onClick={() => setKeeping(table)} />
          )}
        </div>
      ))}
      {keeping && <KeepDialog table={keeping} onClose={() => setKeeping(undefined)} />}
    </section>
  );
}

function Import() {
  const run = useTask();
  function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) void run(async () => go(`t/${await api.importTable(file)}`));
  }
  return (
    <label class="btn btn--quiet btn--s file">
      <Icon of={Upload} />
      Import a table
      <input type="file" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

function Saved({ table, game }: { table: ShelfTable; game?: Info }) {
  const run = useTask();
  const mode = game?.modes.find(({ id }) => id === table.mode);
  const owners = soloKind(game, table.mode)
    ? "solo"
    : mode === game?.modes[0]
      ? "you’re the GM"
      : mode?.label.toLowerCase();
  const open = () =>
    run(async () => {
      if (table.owned) await api.sitAsHost(table.id);
      go(`t/${table.id}`);
    });
  return (
    <button type="button" class="table-link grow" onClick={open}>
      <Crew members={table.heroes} />
      <span class="grow">
        <span class="display" dir="auto">
          {table.name}
        </span>
        <span class="small muted">
          {game?.title} ·{" "}
          {table.owned ? (
            owners
          ) : (
            <>
              as <bdi>{table.as}</bdi>
            </>
          )}{" "}
          · {table.here ? <b class="good">{table.here} here now</b> : whenOf(table.played)}
        </span>
      </span>
    </button>
  );
}
