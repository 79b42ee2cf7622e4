import { useState } from "preact/hooks";
import { count } from "../lab/figures";
import { useLoad, useTask } from "../lib/hooks";
import { listOf } from "../lib/words";
import { Button } from "../ui/Button";
import { Pills, Toggle } from "../ui/Controls";
import type { Heading, PackSheet, Rack, Reading } from "../wire.gen";
import type { Frame } from "./Editor";
import { pasted, useSettled } from "./hooks";
import { ask, encoded, type Place, permit } from "./library";
import { Summary } from "./Plate";
import { Faults, FileButton } from "./parts";

const TYPING_PAUSE_MS = 300;

type How = Pick<PackSheet, "sheet" | "columns" | "headless" | "encoding">;

interface ImportProps {
  frame: Frame;
  place: Place;
  /** Those that have columns. */
  racks: Rack[];
  rack: Rack;
  file?: File;
  onKind: (kind: string) => void;
  onFile: (file: File) => void;
  /** Wraps the saving, for what must come before and after it. */
  saving: (save: () => Promise<unknown>, news: string) => Promise<unknown>;
  onClose: () => void;
}

export function ImportDialog({ frame: Frame, place, racks, rack, file, onKind, onFile, saving, onClose }: ImportProps) {
  const run = useTask();
  const { form, columns = [] } = rack;
  const [typed, setTyped] = useState({ text: "", after: file });
  const text = useSettled(typed.text, TYPING_PAUSE_MS);
  const source = typed.after === file && text.trim() ? text : file;
  const [said, say] = useState<{ how: How; of?: File | string; kind?: string }>({ how: {} });
  const how = said.of === source && said.kind === form.kind ? said.how : {};
  const inputs = [source, form.kind, JSON.stringify(how)];
  const { value, error } = useLoad(async () => {
    if (!source) return undefined;
    const bytes = await encoded(typeof source === "string" ? pasted(source) : source);
    const order = { ...permit(), ...bytes, ...how, kind: form.kind };
    const whole = await ask(place, "sheet", order);
    if (!whole.sound) return { inputs, order, reading: whole };
    // What the sound rows would bring, with their notices, and every row that would be left out.
    const rest = await ask(place, "sheet", { ...order, skipFaulty: true });
    const faults =
      rest.faults ?? ((rest.skipped?.length ?? 0) > (whole.faults?.length ?? 0) ? rest.skipped : whole.faults);
    return { inputs, order, reading: { ...rest, faults, sound: rest.count } };
  }, inputs);
  const current =
    text === typed.text &&
    (value?.inputs ?? inputs).every((input, i) => input === inputs[i]) &&
    (!source || !!value || !!error);
  const reading = value?.reading;
  const things = (n: number) => `${count(n)} ${n === 1 ? form.noun : form.title.toLowerCase()}`;
  const sound = reading?.count;
  const ready = current && value && sound ? { order: value.order, sound } : undefined;
  const skipFaulty = !!reading?.sound;
  function keep() {
    if (!ready) return;
    const news = skipFaulty
      ? `Imported ${things(ready.sound)}, and left out the faulty rows.`
      : `Imported ${things(ready.sound)}.`;
    return run(() => saving(() => ask(place, "sheet", { ...ready.order, skipFaulty, keep: true }), news));
  }
  function label() {
    if (!ready) return current ? "Import" : "Reading…";
    return skipFaulty ? `Import the other ${count(ready.sound)}` : `Import ${things(ready.sound)}`;
  }
  const headings = (required: boolean) => columns.filter((one) => !!one.required === required).map(({ name }) => name);

  return (
    <Frame title="Import a spreadsheet" shape="broad" onClose={onClose}>
      <div class="form" aria-busy={!current}>
        {racks.length > 1 && (
          <Pills
            label="It holds"
            choices={racks.map(({ form }) => ({ value: form.kind, label: form.title }))}
            chosen={[form.kind]}
            onPick={onKind}
          />
        )}
        <div class="drop-zone">
          <FileButton accept=".csv,.tsv,.txt,.xlsx" onFile={onFile}>
            {source instanceof File ? "Choose another file" : "Choose a file"}
          </FileButton>
          <p class="small muted grow">
            {source instanceof File ? <b>{source.name}</b> : "Or drop one here: CSV, TSV or xlsx."}
          </p>
          {!(source instanceof File) && (
            <textarea
              class="field"
              rows={3}
              aria-label="Or paste cells"
              placeholder={`Or paste cells, with ${listOf(headings(true))}. They may also have ${listOf(headings(false))}.`}
              value={typed.text}
              onInput={(event) => setTyped({ text: event.currentTarget.value, after: file })}
            />
          )}
        </div>
        {reading && (
          <Matcher
            reading={reading}
            columns={columns}
            how={how}
            onChange={(how) => say({ how, of: source, kind: form.kind })}
          />
        )}
        <Faults
          title={skipFaulty ? "Mend these rows, or leave them out" : "Nothing is imported until these are mended"}
          lines={error?.split("\n") ?? reading?.faults}
        />
        {reading?.sample && (
          <ul class="entry-tiles" aria-label="As Deckhand reads them">
            {reading.sample.map((plate) => (
              <li key={plate.name} class="entry-tile entry-tile--own">
                <Summary of={plate} />
              </li>
            ))}
          </ul>
        )}
        {reading?.notices && <p class="small muted">{reading.notices.join(". ")}.</p>}
        <div class="form__foot">
          {reading?.replaced && (
            <p class="small accent">
              This updates {things(reading.replaced)} of the same name in the pack, in these columns only.
            </p>
          )}
          <Button go size="big" off={!ready} onClick={keep}>
            {label()}
          </Button>
        </div>
      </div>
    </Frame>
  );
}

interface MatcherProps {
  reading: Reading;
  columns: Heading[];
  how: How;
  onChange: (how: How) => void;
}

/** The top of the file, with a choice above each column of what it holds. */
function Matcher({
  reading: { sheets = [], sheet, headings, rows, columns: read, encoding, encodings },
  columns,
  how,
  onChange,
}: MatcherProps) {
  const matched = Object.entries(how.columns ?? read ?? {});
  function match(place: number, name: string) {
    const others = matched.filter(([other, at]) => other !== name && at !== place);
    onChange({ ...how, columns: Object.fromEntries(name ? [...others, [name, place]] : others) });
  }
  return (
    <>
      {sheets.length > 1 && (
        <Pills
          label="Sheet"
          choices={sheets.map((name) => ({ value: name, label: name }))}
          chosen={[sheet ?? how.sheet ?? ""]}
          onPick={(name) => onChange({ sheet: name })}
        />
      )}
      {encodings && (
        <label class="row small">
          <span>Letters wrong?</span>
          <select
            class="field grow"
            aria-label="Encoding"
            value={how.encoding ?? encoding}
            onChange={(event) => onChange({ ...how, encoding: event.currentTarget.value })}
          >
            {encodings.map(({ name, title }) => (
              <option key={name} value={name}>
                {title} ({name})
              </option>
            ))}
          </select>
        </label>
      )}
      {headings && (
        <div class="sheet-preview">
          <table aria-label="The first rows">
            <thead>
              <tr>
                {headings.map((heading, place) => (
                  <th key={place} scope="col">
                    <select
                      class="field"
                      aria-label={`${heading} holds`}
                      value={matched.find(([, at]) => at === place)?.[0] ?? ""}
                      onChange={(event) => match(place, event.currentTarget.value)}
                    >
                      <option value="">Left out</option>
                      {columns.map(({ name }) => (
                        <option key={name}>{name}</option>
                      ))}
                    </select>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows?.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, place) => (
                    <td key={place} dir="auto" class={matched.some(([, at]) => at === place) ? undefined : "muted"}>
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {headings && (how.headless || how.columns || matched.length === 0) && (
        <Toggle
          label="The first row is an entry too, not headings"
          value={how.headless}
          onChange={(headless) => onChange({ ...how, headless })}
        />
      )}
    </>
  );
}
