import { Copy, Download, Feather, History, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { classNames } from "../art";
import { ChangesDialog, LastChange } from "../homebrew/Changes";
import { FileButton } from "../homebrew/FileButton";
import { credentials, deletePack, type OwnChange, type OwnPack, undoChange, useLibrary } from "../homebrew/library";
import { ProblemList } from "../homebrew/ProblemList";
import { useFileDrop } from "../homebrew/useFileDrop";
import { messageOf, site } from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { ownerKeys, randomKey } from "../lib/keys";
import { navigate } from "../lib/route";
import { countOf } from "../lib/words";
import { Picture } from "../picture/Picture";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { ListItem } from "../ui/ListItem";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import { closeDraft, sendDrafts } from "./draft/open";
import { unsavedCopies } from "./draft/unsaved";
import { askAdventures, downloadAdventure, openFile, saveCopy } from "./requests";

const OTHER_KINDS = [
  { kind: "delve", label: "A delve", hint: "Rooms that are dealt by cards, until the party turns back." },
  { kind: "tutorial", label: "A tutorial", hint: "One ready-made hero, with arranged cards and advice." },
  { kind: "oracle", label: "Oracle tables", hint: "Prompts for free solo play." },
];

const startBlank = (game: string, kind: string) => navigate(`write/${game}/${randomKey()}/new/${kind}`);

/** Your adventures of one game, and the ways to start another. */
export function AdventureList({ game }: { game: string }) {
  const { value: server, error } = useLoad(site, []);
  const library = useLibrary();
  const run = useTask();
  const [dialog, setDialog] = useState<"others" | "changes">();
  const [problems, setProblems] = useState<string[]>();
  const load = (file: File) => run(() => openFile(file).catch((reason) => setProblems(messageOf(reason).split("\n"))));
  const isDragging = useFileDrop(load);
  useTitle("Your adventures");
  useEffect(() => {
    void sendDrafts().then(library.reload);
  }, []);
  const info = server?.games.find(({ id }) => id === game) ?? server?.games[0];
  const { adventures, packs = [], changes = [] } = library;
  if (!server || !info || !adventures) return <Notice title={error ?? library.error} />;

  const { hostKey, seat } = credentials();
  const isListed = (id?: string) => adventures.some((one) => one.id === id);
  const own = adventures.filter((one) => one.game === info.id);
  const unsaved = unsavedCopies().filter(({ key, adventure }) => adventure.system === info.id && !isListed(key.id));
  const ownChanges = changes.filter((one) => one.game === info.id && !packs.some(({ id }) => id === one.pack));
  const [latest] = ownChanges;
  const undo = (change: OwnChange, back?: boolean) => undoChange(change, back).finally(library.reload);
  const close = () => setDialog(undefined);
  return (
    <div class="home lab compact-controls">
      <SiteHeader />
      <main class="table-surface">
        <div class="row lab__head lab__wide">
          <h1 class="grow">Your adventures</h1>
          <nav class="tab-links" aria-label="Game">
            {server.games.map(({ id, title }) => (
              <a key={id} href={`#/write/${id}`} aria-current={id === info.id ? "page" : undefined}>
                {title}
              </a>
            ))}
          </nav>
        </div>
        {server.needsHostKey && !hostKey && !seat && (
          <p class="warning lab__wide">
            To save an adventure here, open this server’s host link, or join one of its tables.
          </p>
        )}
        <div class={classNames("adventure-starts panel lab__wide", isDragging && "dragging")}>
          <p class="grow">Write scenes and link them. Deckhand draws the map, finds the dead ends and runs the game.</p>
          <Button primary icon={Feather} onClick={() => startBlank(info.id, "adventure")}>
            Write a new adventure
          </Button>
          <Button size="s" icon={Copy} onClick={() => setDialog("others")}>
            Copy one, or write another kind
          </Button>
          <FileButton onFile={load}>Load or drop a file</FileButton>
        </div>
        {latest && !isListed(latest.pack) && (
          <div class="lab__wide">
            <LastChange change={latest} undo={undo} />
          </div>
        )}
        <ul class="adventure-tiles lab__wide">
          {unsaved.map(({ key, session, adventure }) => (
            <li key={session} class="adventure-tile panel">
              <a href={`#/write/${info.id}/${key.id}`}>
                <span class="display">{adventure.name}</span>
                <small>Only in this browser so far. Open it to save it.</small>
              </a>
            </li>
          ))}
          {own.map((one) => (
            <AdventureTile key={one.id} listed={one} onChanged={library.reload} />
          ))}
        </ul>
        {latest && (
          <div class="lab__wide">
            <Button size="s" icon={History} onClick={() => setDialog("changes")}>
              Recent changes
            </Button>
          </div>
        )}
      </main>
      {dialog === "others" && <OtherStartsDialog game={info.id} onClose={close} />}
      {dialog === "changes" && <ChangesDialog changes={ownChanges} undo={undo} onClose={close} />}
      {problems && (
        <Dialog title="That file did not load" shape="broad" onClose={() => setProblems(undefined)}>
          <ProblemList title="Nothing was taken from it" lines={problems} />
        </Dialog>
      )}
    </div>
  );
}

function AdventureTile({ listed, onChanged }: { listed: OwnPack; onChanged: () => Promise<unknown> }) {
  const run = useTask();
  const { name, key, adventure } = listed;
  const facts = [
    adventure?.kind === "oracle" ? "Oracle tables" : countOf(adventure?.scenes ?? 0, "scene"),
    adventure?.faults ? `${adventure.faults} to fix` : "Ready to play",
    adventure?.link && "Has a link",
  ];
  async function copy() {
    const stored = await askAdventures("get", key);
    await saveCopy(stored.adventure);
    await onChanged();
  }
  async function remove() {
    await closeDraft(listed.id);
    await deletePack(listed);
    await onChanged();
  }
  return (
    <li class="adventure-tile panel">
      <a href={`#/write/${listed.game}/${listed.id}`}>
        {adventure?.picture ? (
          <Picture name={adventure.picture} />
        ) : (
          <span class="picture adventure-tile__blank">
            <Icon of={Feather} />
          </span>
        )}
        <span class="display">{name || "No name"}</span>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </a>
      <div class="row">
        <IconButton icon={Download} label={`Download ${name}`} onClick={() => run(() => downloadAdventure(key))} />
        <IconButton icon={Copy} label={`Copy ${name}`} onClick={() => run(copy)} />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => run(remove)} />
      </div>
    </li>
  );
}

function OtherStartsDialog({ game, onClose }: { game: string; onClose: () => void }) {
  const run = useTask();
  const { value: words, error } = useLoad(
    () => askAdventures("words", { owner: ownerKeys()[0], game, limit: 1 }),
    [game],
  );
  async function copy(builtIn: string) {
    const { adventure } = await askAdventures("get", { game, builtIn });
    navigate(await saveCopy(adventure));
  }
  return (
    <Dialog title="Other ways to start" onClose={onClose}>
      <h3>Open a copy of</h3>
      {error && <p class="warning">{error}</p>}
      <div>
        {words?.builtIn?.map(({ id, name, about }) => (
          <ListItem key={id} label={name} hint={about} onClick={() => run(() => copy(id))} />
        ))}
      </div>
      <h3>From a blank page</h3>
      <div>
        {OTHER_KINDS.map(({ kind, label, hint }) => (
          <ListItem key={kind} label={label} hint={hint} onClick={() => startBlank(game, kind)} />
        ))}
      </div>
    </Dialog>
  );
}
