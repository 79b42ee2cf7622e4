import { ExternalLink } from "lucide-preact";
import { useLoad, useTask } from "../lib/hooks";
import { ownerKeys, randomKey } from "../lib/keys";
import { load, save } from "../lib/stored";
import { type Table, TableDialog, useTable } from "../table/context";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Ask, PackKey, TablePack } from "../wire.gen";
import { Bench } from "./Bench";
import { loadPack, type OwnPack, type Place, useLibrary } from "./library";

/** The pack for what is made at a table. Each browser has its own, so that two hosts' libraries never overwrite one another's work. */
export function tablePlace({ room }: Table): Place {
  const browser = load("localStorage", "maker", "") || randomKey().slice(0, 8);
  save("localStorage", "maker", browser);
  const id = `${room.id}-${browser}`;
  return { game: room.game, key: { owner: ownerKeys()[0], id }, name: room.settings.name, resting: true };
}

export async function insist(table: Table, ask: Ask): Promise<void> {
  if (!table.line.online.value) throw new Error("Not connected. Try again in a moment.");
  const { refusal } = await table.line.ask(ask);
  if (refusal) throw new Error(refusal.reason);
}

/** If the library has lost the table's own pack, it gets it back, so that a change adds to it and does not replace it. */
export async function recover(table: Table, { key }: Place): Promise<void> {
  if (table.room.packs?.some(({ id }) => id === key.id)) await insist(table, { type: "keep-pack", pack: key });
}

/** The host's view of homebrew: which packs the table uses, and a bench for its own. */
export function PacksDialog() {
  const table = useTable();
  const run = useTask();
  const library = useLibrary();
  const place = tablePlace(table);
  const all = table.room.packs ?? [];
  // The table's copy of the server's own packs has no id.
  const used = all.filter(({ id }) => id);
  const fromServer = all.find(({ id }) => !id);
  const stamps = String(all.map(({ stamp }) => stamp));
  const { unfit, serverUpdate } = useLoad(() => table.line.ask({ type: "catalog" }), [stamps]).value ?? {};
  const own = library.packs?.filter(({ game }) => game === place.game) ?? [];
  const ids = [...new Set([...used, ...own].sort((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id))];
  const take = (pack: PackKey) => insist(table, { type: "pack", pack }).finally(library.reload);

  async function around(change: () => Promise<unknown>) {
    await recover(table, place);
    await change();
    await take(place.key);
  }
  function loadFile(file: File) {
    const key = { owner: place.key.owner, id: randomKey() };
    void run(() => loadPack(key, file).then(() => take(key)));
  }
  return (
    <Bench
      frame={TableDialog}
      place={place}
      stamp={own.find(({ id }) => id === place.key.id)?.stamp}
      around={around}
      onPackFile={loadFile}
    >
      {(racks, covered) =>
        !covered && (
          <TableDialog title="Homebrew" shape="wide">
            <section class="sheet__section" aria-label="Packs">
              <div class="row">
                <h3 class="grow">Packs</h3>
                <a class="btn btn--s" href={`#/homebrew/${place.game}`} target="_blank" rel="noopener">
                  <Icon of={ExternalLink} />
                  Your library
                </a>
              </div>
              <p class="small muted">
                {ids.length > 0 || fromServer
                  ? "The table keeps its own copy of each pack, which changes only when you take an update."
                  : "None yet. What you make below is at this table at once, and in your library for others."}
              </p>
              {(unfit ?? library.error) && <p class="warning">{unfit ?? library.error}</p>}
              <ul>
                {library.packs &&
                  ids.map((id) => (
                    <PackLine
                      key={id}
                      used={used.find((pack) => pack.id === id)}
                      own={own.find((pack) => pack.id === id)}
                      onAsk={(ask) => run(() => insist(table, ask).then(library.reload))}
                    />
                  ))}
                {fromServer && (
                  <li class="list-item list-item--wrap">
                    <span class="grow">
                      <b>{fromServer.name}</b> <span class="tag tag--good">In use</span>
                      <small>The packs and adventures that the server was started with</small>
                    </span>
                    {serverUpdate && (
                      <Button size="s" onClick={() => run(() => insist(table, { type: "pack", on: true }))}>
                        Take the update
                      </Button>
                    )}
                  </li>
                )}
              </ul>
            </section>
            <h3>Make something for this table</h3>
            {racks}
          </TableDialog>
        )
      }
    </Bench>
  );
}

function PackLine({ used, own, onAsk }: { used?: TablePack; own?: OwnPack; onAsk: (ask: Ask) => void }) {
  const button = (label: string, ask: Ask) => (
    <Button size="s" onClick={() => onAsk(ask)}>
      {label}
    </Button>
  );
  return (
    <li class="list-item list-item--wrap">
      <span class="grow">
        <b>{(used ?? own)?.name}</b> {used && <span class="tag tag--good">In use</span>}
        <small>{own ? (own.contents ?? "Empty") : "Not in your library"}</small>
      </span>
      {own &&
        own.stamp !== used?.stamp &&
        button(used ? "Take the update" : "Use here", { type: "pack", pack: own.key })}
      {used && !own && button("Keep a copy", { type: "keep-pack", pack: { owner: ownerKeys()[0], id: used.id } })}
      {used && button("Put away", { type: "pack", ref: used.id })}
    </li>
  );
}
