import { useRef, useState } from "preact/hooks";
import { PictureField } from "../../picture/PictureField";
import { Button, ConfirmButton } from "../../ui/Button";
import { Toggle } from "../../ui/Controls";
import { toast } from "../../ui/Toasts";
import type { Page } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import type { TypedFoes } from "../gm/AddFoe";
import { usePage } from "../story/usePages";
import { forLater, Opponents } from "./Opponents";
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
import { isDescribed, SceneAids } from "./SceneAids";

/** A title has at most this many characters. */
const MAX_TITLE = 60;

function titleOfCopy(title: string): string {
  const ending = " (copy)";
  return [...title].slice(0, MAX_TITLE - ending.length).join("") + ending;
}

/** A page as it is saved now, or as it was last seen if it has gone. */
function useSaved(opened: Page): { saved: Page; gone: boolean } {
  const stored = usePage(opened.id);
  const last = useRef(opened);
  // A page that this seat can only read comes without its revision.
  if (stored?.revision) last.current = stored;
  return { saved: last.current, gone: !!opened.id && stored !== undefined && !stored?.revision };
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
  const [typed, setTyped] = useState<TypedFoes>({ commands: [] });
  const [uploading, setUploading] = useState(false);
  // Opponents who are typed and not yet added are saved too.
  const foes = [...page.foes, ...typed.commands.map(forLater)];
  const written = { ...page, foes, people: page.people.filter(isDescribed) };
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
  async function send(whole: Page) {
    if (typed.problem) return toast(typed.problem, "harm");
    const done = await table.act({ type: "write", page: whole });
    if (done) leave();
  }
  function writeNew(title: string) {
    const character = table.seat.runs?.find((id) => id === saved.character);
    void send({ ...written, title, kind, character, of: gone ? undefined : saved.of });
  }
  function write() {
    const { id, revision, shared, to, continues } = saved;
    if (!exists) writeNew(page.title);
    else if (differences(written, theirs).length === 0 && !typed.problem) leave();
    else void send({ ...written, kind, id, revision, shared, to, continues });
  }
  async function erase() {
    const done = await table.act({ type: "erase", ref: saved.id, version: saved.revision });
    if (done) leave();
  }
  const scene = kind === "scene";
  const hasFoes = foes.length > 0 || !!page.script?.fight?.foes.length;
  const fitted = differences(page, theirs).includes("script") ? [] : (saved.guide?.foes ?? []);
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
        {saved.continues && <small>Only you see this title. The text goes under the scene that is in play.</small>}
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
      <PictureField
        value={page.picture}
        places={scene}
        onChange={(picture) => edit({ picture })}
        onBusy={setUploading}
      />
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
          <SceneAids people={page.people} checks={page.checks} onChange={edit} />
          <Opponents foes={page.foes} script={page.script} fitted={fitted} onChange={edit} onTyped={setTyped} />
          {hasFoes && (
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
        <Button primary disabled={conflicts.length > 0 || uploading} onClick={write}>
          Save
        </Button>
      </div>
    </TableDialog>
  );
}
