import { useState } from "preact/hooks";
import { useLoad, useTask } from "../lib/hooks";
import { formatCount, listOf } from "../lib/words";
import { Button } from "../ui/Button";
import { Pills } from "../ui/Controls";
import type { EntryList, ImportResult, SpreadsheetImport } from "../wire.gen";
import type { ReadOptions } from "./ColumnMatcher";
import { ColumnMatcher } from "./ColumnMatcher";
import { EntrySummary } from "./EntryCardView";
import type { Frame } from "./EntryEditor";
import { FileButton } from "./FileButton";
import { askPack, credentials, encodeFile, type PackRef } from "./library";
import { ProblemList } from "./ProblemList";
import { useDebounced } from "./useDebounced";
import { pastedFile } from "./useFileDrop";

const TYPING_PAUSE_MS = 300;

interface ImportProps {
  frame: Frame;
  pack: PackRef;
  /** The lists that can be imported from a spreadsheet. */
  lists: EntryList[];
  list: EntryList;
  file?: File;
  onKind: (kind: string) => void;
  onFile: (file: File) => void;
  /** Wraps the save, and shows `message` once it has succeeded. */
  saveAndClose: (save: () => Promise<unknown>, message: string) => Promise<unknown>;
  onClose: () => void;
}

export function ImportDialog({
  frame: Frame,
  pack,
  lists,
  list,
  file,
  onKind,
  onFile,
  saveAndClose,
  onClose,
}: ImportProps) {
  const run = useTask();
  const { form, columns = [] } = list;
  const [typed, setTyped] = useState({ text: "", after: file });
  const text = useDebounced(typed.text, TYPING_PAUSE_MS);
  const source = typed.after === file && text.trim() ? text : file;
  const [settings, setSettings] = useState<{ readOptions: ReadOptions; of?: File | string; kind?: string }>({
    readOptions: {},
  });
  const readOptions = settings.of === source && settings.kind === form.kind ? settings.readOptions : {};
  const inputs = [source, form.kind, JSON.stringify(readOptions)];
  const { value, error } = useLoad(async () => {
    if (!source) return undefined;
    const bytes = await encodeFile(typeof source === "string" ? pastedFile(source) : source);
    const request = { ...credentials(), ...bytes, ...readOptions, kind: form.kind };
    const result = await previewSheet(pack, request);
    return { inputs, request, reading: result };
  }, inputs);
  const typingDone = text === typed.text;
  const sameInputs = (value?.inputs ?? inputs).every((input, i) => input === inputs[i]);
  const answered = !source || !!value || !!error;
  const current = typingDone && sameInputs && answered;
  const result = value?.reading;
  const countEntries = (n: number) => `${formatCount(n)} ${n === 1 ? form.noun : form.title.toLowerCase()}`;
  const importable = result?.count;
  const ready = current && value && importable ? { request: value.request, importable } : undefined;
  const skipFaulty = !!result?.sound;
  function save() {
    if (!ready) return;
    const message = skipFaulty
      ? `Imported ${countEntries(ready.importable)}, and left out the faulty rows.`
      : `Imported ${countEntries(ready.importable)}.`;
    return run(() => saveAndClose(() => askPack(pack, "sheet", { ...ready.request, skipFaulty, keep: true }), message));
  }
  function label() {
    if (!ready) return current ? "Import" : "Reading…";
    return skipFaulty
      ? `Import the other ${formatCount(ready.importable)}`
      : `Import ${countEntries(ready.importable)}`;
  }
  const headings = (required: boolean) => columns.filter((one) => !!one.required === required).map(({ name }) => name);
  const required = listOf(headings(true));
  const optional = listOf(headings(false));

  return (
    <Frame title="Import a spreadsheet" shape="broad" onClose={onClose}>
      <div class="form" aria-busy={!current}>
        {lists.length > 1 && (
          <Pills
            label="It holds"
            choices={lists.map(({ form }) => ({ value: form.kind, label: form.title }))}
            chosen={[form.kind]}
            onPick={onKind}
          />
        )}
        <div class="drop-zone">
          <FileButton onFile={onFile}>{source instanceof File ? "Choose another file" : "Choose a file"}</FileButton>
          <p class="small muted grow">
            {source instanceof File ? <b>{source.name}</b> : "Or drop one here: CSV, TSV or xlsx."}
          </p>
          {!(source instanceof File) && (
            <textarea
              class="field"
              rows={3}
              aria-label="Or paste cells"
              placeholder={`Or paste cells, with ${required}. They may also have ${optional}.`}
              value={typed.text}
              onInput={(event) => setTyped({ text: event.currentTarget.value, after: file })}
            />
          )}
        </div>
        {result && (
          <ColumnMatcher
            result={result}
            columns={columns}
            readOptions={readOptions}
            onChange={(readOptions) => setSettings({ readOptions, of: source, kind: form.kind })}
          />
        )}
        <ProblemList
          title={skipFaulty ? "Mend these rows, or leave them out" : "Nothing is imported until these are mended"}
          lines={error?.split("\n") ?? result?.faults}
        />
        {result?.sample && (
          <ul class="entry-tiles" aria-label="As Deckhand reads them">
            {result.sample.map((card) => (
              <li key={card.name} class="entry-tile entry-tile--own">
                <EntrySummary of={card} />
              </li>
            ))}
          </ul>
        )}
        {result?.notices && <p class="small muted">{result.notices.join(". ")}.</p>}
        <div class="form__foot">
          {result?.replaced && (
            <p class="small accent">
              This updates {countEntries(result.replaced)} of the same name in the pack, in these columns only.
            </p>
          )}
          <Button primary size="big" disabled={!ready} onClick={save}>
            {label()}
          </Button>
        </div>
      </div>
    </Frame>
  );
}

/** Reads a sheet without saving it. If only some rows are faulty, it previews the others and lists the faulty ones. */
async function previewSheet(pack: PackRef, request: Omit<SpreadsheetImport, "owner" | "id">): Promise<ImportResult> {
  const whole = await askPack(pack, "sheet", request);
  if (!whole.sound) return whole;
  const rest = await askPack(pack, "sheet", { ...request, skipFaulty: true });
  const skipsMore = (rest.skipped?.length ?? 0) > (whole.faults?.length ?? 0);
  const faults = rest.faults ?? (skipsMore ? rest.skipped : whole.faults);
  return { ...rest, faults, sound: rest.count };
}
