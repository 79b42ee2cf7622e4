import { Ellipsis, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { classNames } from "../art";
import * as api from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { soloKind } from "../lib/modes";
import { navigate } from "../lib/route";
import { useTimeLeft } from "../lib/timeLeft";
import { relativeDay } from "../lib/words";
import { Button } from "../ui/Button";
import { Icon, IconButton } from "../ui/Icon";
import { PortraitStack } from "../ui/PortraitStack";
import type { Info, ListedTable } from "../wire.gen";
import { ManageTableDialog } from "./ManageTableDialog";

/** The tables that this browser owns or has a seat at. Those that wait for its move come first. */
export function YourTables({ games, mayHost }: { games: Info[]; mayHost: boolean }) {
  const [managing, setManaging] = useState<ListedTable>();
  const [archive, setArchive] = useState(false);
  const { value: tables = [], error } = useLoad(api.listTables, [managing]);
  const archived = tables.filter((table) => table.archived);
  const inArchive = archive && archived.length > 0;
  const shown = inArchive ? archived : tables.filter((table) => !table.archived);
  const comesFirst = tables.some((table) => table.byPost && !table.archived);
  if (tables.length === 0 && !mayHost && !error) return null;
  return (
    <section class={classNames("table-list", comesFirst && "table-list--first")} aria-labelledby="yours">
      <div class="row table-list__head">
        <h2 class="eyebrow grow" id="yours">
          {inArchive ? "Your archive" : "Your tables"}
        </h2>
        {archived.length > 0 && (
          <Button quiet size="s" onClick={() => setArchive(!archive)}>
            {inArchive ? "Back" : `Archive (${archived.length})`}
          </Button>
        )}
        {mayHost && <ImportButton />}
      </div>
      {tables.length === 0 && <p class="muted small">{error ?? "Tables that you make or join are kept here."}</p>}
      {shown.map((table) => (
        <div key={table.id} class="row panel">
          <TableLink table={table} game={games.find((game) => game.id === table.game)} />
          {table.owned && (
            <IconButton icon={Ellipsis} label={`Look after ${table.name}`} onClick={() => setManaging(table)} />
          )}
        </div>
      ))}
      {managing && <ManageTableDialog table={managing} onClose={() => setManaging(undefined)} />}
    </section>
  );
}

function ImportButton() {
  const run = useTask();
  function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    void run(async () => {
      const table = await api.importTable(file);
      navigate(`t/${table}`);
    });
  }
  return (
    <label class="btn btn--quiet btn--s file">
      <Icon of={Upload} />
      Import a table
      <input type="file" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

function TableLink({ table, game }: { table: ListedTable; game?: Info }) {
  const run = useTask();

  const open = () =>
    run(async () => {
      if (table.owned) await api.sitAsHost(table.id);
      navigate(`${table.mode === "tryout" ? "try" : "t"}/${table.id}`);
    });
  return (
    <button type="button" class="table-link grow" onClick={open}>
      <PortraitStack members={table.heroes} />
      <span class="grow">
        <span class="display" dir="auto">
          {table.name}
        </span>
        <span class="small muted">
          {game?.title} ·{" "}
          {table.owned ? (
            ownerRole(table, game)
          ) : (
            <>
              as <bdi>{table.as}</bdi>
            </>
          )}{" "}
          · {table.here ? <b class="good">{table.here} here now</b> : relativeDay(table.played)}
        </span>
        {table.yourMove && <YourMove due={table.due} />}
        {table.bestScore && <b class="small table-link__score">Best delve score: {table.bestScore}</b>}
      </span>
    </button>
  );
}

function YourMove({ due }: { due?: number }) {
  const left = useTimeLeft(due);
  return (
    <span class="table-link__waiting">
      <span class="tag tag--gold">Your move</span> {due && <b class="small">{left}</b>}
    </span>
  );
}

/** What the owner is at a table, which depends on how it was started. */
function ownerRole(table: ListedTable, game?: Info): string | undefined {
  if (soloKind(game, table.mode)) return "solo";
  const mode = game?.modes.find(({ id }) => id === table.mode);
  return mode === game?.modes[0] ? "you’re the GM" : mode?.label.toLowerCase();
}
