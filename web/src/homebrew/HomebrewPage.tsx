import { Download, Feather, History, Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { messageOf, site } from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { ownerKeys, randomKey } from "../lib/keys";
import { navigate } from "../lib/route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import { toast } from "../ui/Toasts";
import type { Info, PackKey } from "../wire.gen";
import { ChangesDialog, LastChange } from "./Changes";
import { DetailsDialog } from "./DetailsDialog";
import { FileButton } from "./FileButton";
import {
  comparePack,
  credentials,
  downloadPack,
  loadPack,
  type OwnChange,
  type OwnPack,
  type PackRef,
  undoChange,
  useLibrary,
} from "./library";
import { PackEditor } from "./PackEditor";
import { ProblemList } from "./ProblemList";
import { ReplaceDialog, type Replacement } from "./ReplaceDialog";

const DEFAULT_PACK_NAME = "My homebrew";

const newKey = (): PackKey => ({ owner: ownerKeys()[0], id: randomKey() });

export function HomebrewPage({ game, pack }: { game: string; pack: string }) {
  const { value: server, error } = useLoad(site, []);
  const library = useLibrary();
  useTitle("Homebrew");
  const info = server?.games.find(({ id }) => id === game) ?? server?.games[0];
  if (!server || !info || !library.packs) return <Notice title={error ?? library.error} />;
  const { hostKey, seat } = credentials();
  const isOfAdventure = (change: OwnChange) => library.adventures?.some(({ id }) => id === change.pack);
  return (
    <div class="home lab compact-controls">
      <SiteHeader />
      <main class="table-surface">
        <div class="row lab__head lab__wide">
          <h1 class="grow">Homebrew</h1>
          <nav class="tab-links" aria-label="Game">
            {server.games.map(({ id, title }) => (
              <a key={id} href={`#/homebrew/${id}`} aria-current={id === info.id ? "page" : undefined}>
                {title}
              </a>
            ))}
          </nav>
        </div>
        {server.needsHostKey && !hostKey && !seat && (
          <p class="warning lab__wide">
            You can try designs here. To keep one, open this server’s host link, or join one of its tables.
          </p>
        )}
        <Library
          key={info.id}
          info={info}
          packs={library.packs.filter((one) => one.game === info.id)}
          changes={library.changes?.filter((one) => one.game === info.id && !isOfAdventure(one)) ?? []}
          chosen={pack}
          reload={library.reload}
        />
      </main>
    </div>
  );
}

interface LibraryProps {
  info: Info;
  packs: OwnPack[];
  changes: OwnChange[];
  chosen: string;
  reload: () => Promise<unknown>;
}

function Library({ info, packs, changes, chosen, reload }: LibraryProps) {
  const run = useTask();
  const [first] = useState(newKey);
  const [detailsOf, setDetailsOf] = useState<PackRef>();
  const [problems, setProblems] = useState<string[]>();
  const [replacing, setReplacing] = useState<Replacement>();
  const [reviewing, setReviewing] = useState(false);
  const pack = packs.find(({ id }) => id === chosen) ?? packs[0];
  const packRef: PackRef = pack ?? { game: info.id, key: first, name: DEFAULT_PACK_NAME };
  const show = (game: string, id?: string) => reload().then(() => navigate(`homebrew/${game}/${id}`));
  const withFile = (task: () => Promise<void>) =>
    run(() => {
      setDetailsOf(undefined);
      setReplacing(undefined);
      return task().catch((error) => setProblems(messageOf(error).split("\n")));
    });
  const load = (file: File, key = newKey()) =>
    withFile(async () => {
      const loaded = await loadPack(key, file);
      if (loaded.adventure) navigate(`write/${loaded.game}/${loaded.id}`);
      else await show(loaded.game, loaded.id);
      toast(`${loaded.name} is in your library. ${loaded.notice ?? ""}`.trim());
    });
  const compare = (file: File, packRef: PackRef) =>
    withFile(async () => {
      const comparison = await comparePack(packRef.key, file);
      setReplacing({ pack: packRef, file, ...comparison });
    });
  const undo = (change: OwnChange, back?: boolean) =>
    undoChange(change, back).finally(() => show(info.id, change.pack));
  const [latest] = changes;
  const removal = latest && !packs.some(({ id }) => id === latest.pack) ? latest : undefined;
  const credit = [pack?.author && `By ${pack.author}`, pack?.licence].filter(Boolean).join(" · ");
  return (
    <div class="homebrew__panes lab__wide">
      <nav class="homebrew__packs" aria-label="Your packs">
        <h2 class="eyebrow">Your packs</h2>
        {packs.length === 0 && <p class="small">None yet. The first thing that you save starts one.</p>}
        <div class="homebrew__list">
          {[...packs]
            .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
            .map(({ id, name, contents }) => (
              <a key={id} class="pack" href={`#/homebrew/${info.id}/${id}`} aria-current={id === pack?.id || undefined}>
                <span class="display">{name}</span> <small>{contents ?? "Empty"}</small>
              </a>
            ))}
        </div>
        <div class="pills">
          <Button size="s" icon={Plus} onClick={() => setDetailsOf({ game: info.id, key: newKey() })}>
            New pack
          </Button>
          <FileButton onFile={load}>Load a pack file</FileButton>
          {latest && (
            <Button size="s" icon={History} onClick={() => setReviewing(true)}>
              Recent changes
            </Button>
          )}
        </div>
        {removal && <LastChange change={removal} undo={undo} />}
        <a class="btn btn--quiet btn--s" href={`#/write/${info.id}`}>
          <Icon of={Feather} />
          Write an adventure
        </a>
      </nav>
      <PackEditor
        frame={Dialog}
        pack={packRef}
        stamp={`${pack?.stamp}/${latest?.id}`}
        removable
        wrapSave={(save) => save().finally(reload)}
        onPackFile={load}
      >
        {(lists) => (
          <section class="titled-panel panel" aria-label="The pack">
            <div class="row titled-panel__head">
              <h2 class="grow">{packRef.name}</h2>
              {pack && (
                <>
                  <Button size="s" icon={Pencil} onClick={() => setDetailsOf(pack)}>
                    Details
                  </Button>
                  <Button size="s" icon={Download} onClick={() => run(() => downloadPack(pack))}>
                    Download
                  </Button>
                </>
              )}
            </div>
            <p class="small muted">
              {credit && `${credit}. `}
              {pack?.about && `${pack.about} `}
              {pack?.resting ? "A table takes it" : `It comes to your new ${info.title} tables. Older ones take it`}{" "}
              under Menu, Homebrew.
            </p>
            {lists}
          </section>
        )}
      </PackEditor>
      {detailsOf && (
        <DetailsDialog
          pack={detailsOf}
          saved={packs.find(({ id }) => id === detailsOf.key.id)}
          onChanged={() => show(info.id, detailsOf.key.id)}
          onReplace={(file) => compare(file, detailsOf)}
          onClose={() => setDetailsOf(undefined)}
        />
      )}
      {replacing && (
        <ReplaceDialog
          {...replacing}
          onReplace={() => load(replacing.file, replacing.pack.key)}
          onClose={() => setReplacing(undefined)}
        />
      )}
      {reviewing && <ChangesDialog changes={changes} undo={undo} onClose={() => setReviewing(false)} />}
      {problems && (
        <Dialog title="That pack did not load" shape="broad" onClose={() => setProblems(undefined)}>
          <ProblemList title="Nothing was taken from it" lines={problems} />
        </Dialog>
      )}
    </div>
  );
}
