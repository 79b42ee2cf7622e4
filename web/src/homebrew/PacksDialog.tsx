import { ExternalLink } from "lucide-preact";
import { useLoad, useTask } from "../lib/hooks";
import { ownerKeys, randomKey } from "../lib/keys";
import { TableDialog, useTable } from "../table/context";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toasts";
import type { Ask, PackKey, TablePack } from "../wire.gen";
import { LoadingDialog } from "./LoadStatus";
import { loadPack, type OwnPack, useLibrary } from "./library";
import { PackEditor } from "./PackEditor";
import { adoptCopy, askOrThrow, type TablePackRef, useTablePack } from "./tablePack";

/** The host's homebrew dialog: the packs that the table uses, and an editor for the table's own. */
export function PacksDialog() {
  const { value: packRef, error } = useTablePack(useTable());
  return packRef ? <TablePacks packRef={packRef} /> : <LoadingDialog title="Homebrew" error={error} />;
}

function TablePacks({ packRef }: { packRef: TablePackRef }) {
  const table = useTable();
  const run = useTask();
  const library = useLibrary();
  const all = table.room.packs ?? [];
  // The table's copy of the server's own packs has no id.
  const used = all.filter(({ id }) => id);
  const fromServer = all.find(({ id }) => !id);
  const stamps = String(all.map(({ stamp }) => stamp));
  const { unfit, serverUpdate } =
    useLoad(() => table.connection.ask({ type: "catalog", limit: 1 }), [stamps]).value ?? {};
  const own = library.packs?.filter(({ game }) => game === packRef.game) ?? [];
  // Until a copy of the table's own pack has been saved, it is listed as one with its original.
  const listed = packRef.copyOf ? own.filter(({ id }) => id !== packRef.key.id) : own;
  const inLibrary = (id: string) => own.find((pack) => pack.id === (id === packRef.copyOf ? packRef.key.id : id));
  const ids = [...new Set([...used, ...listed].sort((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id))];
  const take = (pack: PackKey) => askOrThrow(table, { type: "pack", pack }).finally(library.reload);

  async function wrapSave(change: () => Promise<unknown>) {
    await adoptCopy(table, packRef);
    await change();
    await take(packRef.key);
  }
  function loadFile(file: File) {
    const key = { owner: packRef.key.owner, id: randomKey() };
    void run(async () => {
      const { notice } = await loadPack(key, file);
      if (notice) toast(notice);
      await take(key);
    });
  }
  return (
    <PackEditor
      frame={TableDialog}
      pack={packRef}
      dialog="packs"
      stamp={own.find(({ id }) => id === packRef.key.id)?.stamp}
      wrapSave={wrapSave}
      onPackFile={loadFile}
    >
      {(lists, covered) =>
        !covered && (
          <TableDialog title="Homebrew" shape="wide">
            <section class="sheet__section" aria-label="Packs">
              <div class="row">
                <h3 class="grow">Packs</h3>
                <a class="btn btn--s" href={`#/homebrew/${packRef.game}`} target="_blank" rel="noopener">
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
                    <PackRow
                      key={id}
                      used={used.find((pack) => pack.id === id)}
                      own={inLibrary(id)}
                      onAsk={(ask) => run(() => askOrThrow(table, ask).then(library.reload))}
                    />
                  ))}
                {fromServer && (
                  <li class="list-item list-item--wrap">
                    <span class="grow">
                      <b>{fromServer.name}</b> <span class="tag tag--good">In use</span>
                      <small>The packs and adventures that the server was started with</small>
                    </span>
                    {serverUpdate && (
                      <Button size="s" onClick={() => run(() => askOrThrow(table, { type: "pack", on: true }))}>
                        Take the update
                      </Button>
                    )}
                  </li>
                )}
              </ul>
            </section>
            <h3>Make something for this table</h3>
            {lists}
          </TableDialog>
        )
      }
    </PackEditor>
  );
}

function PackRow({ used, own, onAsk }: { used?: TablePack; own?: OwnPack; onAsk: (ask: Ask) => void }) {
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
        button(used ? "Take the update" : "Use here", { type: "pack", pack: own.key, ref: used?.id })}
      {used && !own && button("Keep a copy", { type: "keep-pack", pack: { owner: ownerKeys()[0], id: used.id } })}
      {used && button("Put away", { type: "pack", ref: used.id })}
    </li>
  );
}
