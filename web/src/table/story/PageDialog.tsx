import { X } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button, ConfirmButton, Pill } from "../../ui/Button";
import { Toggle } from "../../ui/Controls";
import { Icon } from "../../ui/Icon";
import type { Command, Page } from "../../wire.gen";
import { Balancer } from "../bots/Balancer";
import { EncounterOdds } from "../bots/EncounterOdds";
import { TableDialog, useTable } from "../context";
import { AddFoe } from "../gm/AddFoe";
import { foeLabel } from "../gm/foes";
import { PageConflict } from "./PageConflict";
import {
  contentOf,
  differences,
  loadDraft,
  merge,
  type PageContent,
  type PageDraft,
  pick,
  saveDraft,
} from "./pageDrafts";
import { usePages } from "./usePages";

/** A title has at most this many characters. */
const MAX_TITLE = 60;

function titleOfCopy(title: string): string {
  const ending = " (copy)";
  return [...title].slice(0, MAX_TITLE - ending.length).join("") + ending;
}

/** A page as it is saved now, or as it was last seen if it has gone. */
function useSaved(opened: Page): { saved: Page; gone: boolean } {
  const pages = usePages();
  const last = useRef(opened);
  const current = pages?.find(({ id, revision }) => id === opened.id && revision);
  if (current) last.current = current;
  return { saved: last.current, gone: !!opened.id && !!pages && !current };
}

/** Edits a page of the binder. It calls `onDone` once the page is saved or deleted, or the edit is cancelled. */
export function PageDialog({ page: opened, onDone }: { page: Page; onDone: () => void }) {
  const table = useTable();
  const { kind } = opened;
  const { saved, gone } = useSaved(opened);
  const exists = !!saved.id && !gone;
  const theirs = contentOf(saved);
  // Kept in the tab until it is saved, so that a stray tap outside the dialog loses no writing.
  const [draft, setDraft] = useState(() => loadDraft(table.room, opened));
  const merged = merge(draft, theirs);
  const page = merged.content;
  const conflicts = exists ? merged.conflicts : [];
  function updateDraft(next: PageDraft | null) {
    setDraft(next);
    saveDraft(table.room, opened, next);
  }
  function edit(change: Partial<PageContent>) {
    updateDraft({ kind, ...page, ...change, base: { ...theirs, ...pick(draft?.base ?? {}, conflicts) } });
  }
  function leave() {
    saveDraft(table.room, opened, null);
    onDone();
  }
  async function send(written: Page) {
    const done = await table.act({ type: "write", page: written });
    if (done) leave();
  }
  function writeNew(title: string) {
    const character = table.seat.runs?.find((id) => id === saved.character);
    void send({ ...page, title, kind, character });
  }
  function write() {
    if (!exists) writeNew(page.title);
    else if (differences(page, theirs).length === 0) leave();
    else void send({ ...page, kind, id: saved.id, revision: saved.revision, shared: saved.shared });
  }
  async function erase() {
    const done = await table.act({ type: "erase", ref: saved.id, version: saved.revision });
    if (done) leave();
  }
  const scene = kind === "scene";
  return (
    <TableDialog title={`${saved.id ? "Edit" : "New"} ${kind}`} shape="wide">
      {gone && (
        <p class="warning" role="alert">
          This page has been deleted on another device, or is no longer yours. Save keeps your text as a new page.
        </p>
      )}
      {conflicts.length > 0 && (
        <PageConflict
          saved={theirs}
          fields={conflicts}
          onBoth={() => writeNew(page.title === theirs.title ? titleOfCopy(page.title) : page.title)}
          onMine={write}
          onSaved={() => updateDraft({ kind, ...page, ...pick(theirs, conflicts), base: theirs })}
        />
      )}
      <label class="labelled">
        <span>Title</span>
        <input
          class="field"
          dir="auto"
          autofocus={!saved.id}
          value={page.title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
      </label>
      <label class="labelled">
        <span>{scene ? "What the players see" : "Text"}</span>
        <textarea
          class="field"
          dir="auto"
          rows={scene ? 4 : 12}
          value={page.text}
          onInput={(event) => edit({ text: event.currentTarget.value })}
        />
        <small>Markdown: *italic*, **bold**, # headings, - lists, tables and links.</small>
      </label>
      {scene && (
        <>
          <label class="labelled">
            <span>For your eyes only</span>
            <textarea
              class="field"
              dir="auto"
              rows={2}
              value={page.notes}
              onInput={(event) => edit({ notes: event.currentTarget.value })}
            />
          </label>
          <Opponents foes={page.foes} onChange={(foes) => edit({ foes })} />
          {page.foes.length > 0 && (
            <Toggle label="The fight starts at once" value={page.fight} onChange={(fight) => edit({ fight })} />
          )}
        </>
      )}
      <div class="form__foot form__foot--row">
        {exists && (
          <ConfirmButton question="Really delete?" onClick={erase}>
            Delete
          </ConfirmButton>
        )}
        <span class="grow" />
        <Button onClick={leave}>Cancel</Button>
        <Button primary disabled={conflicts.length > 0} onClick={write}>
          Save
        </Button>
      </div>
    </TableDialog>
  );
}

function Opponents({ foes, onChange }: { foes: Command[]; onChange: (foes: Command[]) => void }) {
  async function add(command: Command) {
    onChange([...foes, { ...command, decision: undefined }]);
    return true;
  }
  return (
    <div class="labelled">
      <span>Opponents</span>
      <div class="pills">
        {foes.map((foe, i) => (
          <Pill key={i} title="Take out" onClick={() => onChange(foes.toSpliced(i, 1))}>
            {foeLabel(foe)} <Icon of={X} />
          </Pill>
        ))}
      </div>
      {foes.length > 0 && <EncounterOdds foes={foes} />}
      <AddFoe send={add} />
      <Balancer alongside={foes} onAccept={async (more) => onChange([...foes, ...more])} />
    </div>
  );
}
