import { Download, History, Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { messageOf, site } from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { ownerKeys, randomKey } from "../lib/keys";
import { go } from "../lib/route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import { toast } from "../ui/Toasts";
import type { Info, PackKey } from "../wire.gen";
import { Bench } from "./Bench";
import { ChangesDialog, LastChange } from "./Changes";
import { DetailsDialog } from "./DetailsDialog";
import {
  comparePack,
  loadPack,
  type OwnChange,
  type OwnPack,
  type Place,
  permit,
  savePack,
  undoChange,
  useLibrary,
} from "./library";
import { Faults, FileButton } from "./parts";
import { ReplaceDialog, type Replacement } from "./ReplaceDialog";

const FIRST_NAME = "My homebrew";

const newKey = (): PackKey => ({ owner: ownerKeys()[0], id: randomKey() });

export function HomebrewPage({ game, pack }: { game: string; pack: string }) {
  const { value: here, error } = useLoad(site, []);
  const library = useLibrary();
  useTitle("Homebrew");
  const info = here?.games.find(({ id }) => id === game) ?? here?.games[0];
  if (!here || !info || !library.packs) return <Notice title={error ?? library.error} />;
  const { hostKey, seat } = permit();
  return (
    <div class="home lab compact-controls">
      <SiteHeader />
      <main class="table-surface">
        <div class="row lab__head lab__wide">
          <h1 class="grow">Homebrew</h1>
          <nav class="tab-links" aria-label="Game">
            {here.games.map(({ id, title }) => (
              <a key={id} href={`#/homebrew/${id}`} aria-current={id === info.id ? "page" : undefined}>
                {title}
              </a>
            ))}
          </nav>
        </div>
        {here.needsHostKey && !hostKey && !seat && (
          <p class="warning lab__wide">
            You can try designs here. To keep one, open this server’s host link, or join one of its tables.
          </p>
        )}
        <Library
          key={info.id}
          info={info}
          packs={library.packs.filter((one) => one.game === info.id)}
          changes={library.changes?.filter((one) => one.game === info.id) ?? []}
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
  const [detailed, setDetailed] = useState<Place>();
  const [faults, setFaults] = useState<string[]>();
  const [replacing, setReplacing] = useState<Replacement>();
  const [reviewing, setReviewing] = useState(false);
  const pack = packs.find(({ id }) => id === chosen) ?? packs[0];
  const place: Place = pack ?? { game: info.id, key: first, name: FIRST_NAME };
  const show = (game: string, id?: string) => reload().then(() => go(`homebrew/${game}/${id}`));
  const withFile = (task: () => Promise<void>) =>
    run(() => {
      setDetailed(undefined);
      setReplacing(undefined);
      return task().catch((error) => setFaults(messageOf(error).split("\n")));
    });
  const load = (file: File, key = newKey()) =>
    withFile(async () => {
      const loaded = await loadPack(key, file);
      await show(loaded.game, loaded.id);
      toast(`${loaded.name} is in your library.`);
    });
  const compare = (file: File, place: Place) =>
    withFile(async () => setReplacing({ place, file, ...(await comparePack(place.key, file)) }));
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
          <Button size="s" icon={Plus} onClick={() => setDetailed({ game: info.id, key: newKey() })}>
            New pack
          </Button>
          <FileButton accept=".yaml,.yml" onFile={load}>
            Load a pack file
          </FileButton>
          {latest && (
            <Button size="s" icon={History} onClick={() => setReviewing(true)}>
              Recent changes
            </Button>
          )}
        </div>
        {removal && <LastChange change={removal} undo={undo} />}
      </nav>
      <Bench
        frame={Dialog}
        place={place}
        stamp={`${pack?.stamp}/${latest?.id}`}
        removable
        around={(save) => save().finally(reload)}
        onPackFile={load}
      >
        {(racks) => (
          <section class="titled-panel panel" aria-label="The pack">
            <div class="row titled-panel__head">
              <h2 class="grow">{place.name}</h2>
              {pack && (
                <>
                  <Button size="s" icon={Pencil} onClick={() => setDetailed(pack)}>
                    Details
                  </Button>
                  <Button size="s" icon={Download} onClick={() => run(() => savePack(pack))}>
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
            {racks}
          </section>
        )}
      </Bench>
      {detailed && (
        <DetailsDialog
          place={detailed}
          saved={packs.find(({ id }) => id === detailed.key.id)}
          onChanged={() => show(info.id, detailed.key.id)}
          onReplace={(file) => compare(file, detailed)}
          onClose={() => setDetailed(undefined)}
        />
      )}
      {replacing && (
        <ReplaceDialog
          {...replacing}
          onReplace={() => load(replacing.file, replacing.place.key)}
          onClose={() => setReplacing(undefined)}
        />
      )}
      {reviewing && <ChangesDialog changes={changes} undo={undo} onClose={() => setReviewing(false)} />}
      {faults && (
        <Dialog title="That pack did not load" shape="broad" onClose={() => setFaults(undefined)}>
          <Faults title="Nothing was taken from it" lines={faults} />
        </Dialog>
      )}
    </div>
  );
}
