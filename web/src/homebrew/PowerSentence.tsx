import { Lightbulb, Plus, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../lib/hooks";
import type { Values } from "../table/play/draft";
import { Button } from "../ui/Button";
import { Toolbar } from "../ui/Toolbar";
import type { Example, Field, SentenceForm } from "../wire.gen";
import { SentenceMenus } from "./SentenceMenus";
import { type DesignPart, fingerprint, type Sentences } from "./sentences";

export interface PowerSentenceProps {
  form: SentenceForm;
  sentences: Sentences;
  part: DesignPart;
  /** The fields whose answers share `value` with the sentence's. */
  beside: Field[];
  value: Values;
  onChange: (value: Values) => void;
}

const filterValues = (values: Values, keep: (key: string) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([key]) => keep(key)));

/** One power: its sentence of menus, and the examples that it can start from. */
export function PowerSentence({ form, sentences, part, beside, value, onChange }: PowerSentenceProps) {
  const isBeside = (key: string) => beside.some((field) => field.key === key);
  const own = filterValues(value, (key) => !isBeside(key));
  const replace = (values: Values, more?: Values) =>
    onChange({ ...filterValues(value, isBeside), ...filterValues(values, (key) => !isBeside(key)), ...more });
  const isAbsent = !!form.absent && Object.entries(form.absent).every(([key, absent]) => own[key] === absent);
  const isNewRow = part !== "values" && !value.name && fingerprint(own) === fingerprint(form.blank ?? {});
  const [browsing, setBrowsing] = useState(isNewRow);
  const box = useRef<HTMLDivElement>(null);
  const focusSentence = () =>
    requestAnimationFrame(() => box.current?.querySelector<HTMLElement>(".sentence")?.focus());

  function startFrom(example: Example) {
    const hasOwnName = value.name?.trim() && !form.examples?.some(({ name }) => name === value.name);
    replace(example.values, hasOwnName ? {} : { name: example.name });
    setBrowsing(false);
    focusSentence();
  }
  function add() {
    replace(form.blank ?? {});
    focusSentence();
  }
  return (
    <div ref={box} class="labelled">
      <div class="row power__head">
        <span class="grow">{form.label}</span>
        {isAbsent && (
          <Button size="s" icon={Plus} onClick={add}>
            Add<span class="sr-only"> {form.label.toLowerCase()}</span>
          </Button>
        )}
        {!isAbsent && form.absent && (
          <Button quiet size="s" icon={Trash2} onClick={() => replace(form.absent ?? {})}>
            Remove<span class="sr-only"> {form.label.toLowerCase()}</span>
          </Button>
        )}
        {!isAbsent && form.examples && (
          <Button quiet size="s" icon={Lightbulb} onClick={() => setBrowsing(!browsing)}>
            {browsing ? "Hide examples" : "Examples"}
          </Button>
        )}
      </div>
      {!isAbsent && browsing && <Examples examples={form.examples ?? []} onPick={startFrom} />}
      {!isAbsent && (
        <LiveSentence label={form.label} sentences={sentences} part={part} value={own} onChange={replace} />
      )}
    </div>
  );
}

function Examples({ examples, onPick }: { examples: Example[]; onPick: (example: Example) => void }) {
  return (
    <Toolbar label="Examples" class="power__examples">
      {examples.map((example) => (
        <button type="button" key={example.name} onClick={() => onPick(example)}>
          <b>{example.name}</b> <small>{example.text}</small>
        </button>
      ))}
    </Toolbar>
  );
}

type LiveSentenceProps = Pick<PowerSentenceProps, "sentences" | "part" | "value" | "onChange"> & { label: string };

/** After each change the server lays the sentence out again, and puts right whatever no longer fits. */
function LiveSentence({ label, sentences, part, value, onChange }: LiveSentenceProps) {
  const asked = fingerprint(value);
  const { value: last, error } = useLoad(() => sentences.ask(part, value), [asked]);
  const current = sentences.known(part, value);
  const sentence = current ?? last;
  // A power that nobody has touched is saved exactly as it came.
  const touched = useRef(false);
  // An effect that waited for the paint could overwrite a change made meanwhile.
  useLayoutEffect(() => {
    if (touched.current && current && fingerprint(current.values) !== asked) onChange(current.values);
  }, [current]);
  function change(key: string, answer: string) {
    touched.current = true;
    const cleared = sentence?.parts.find(({ field }) => field.key === key)?.clears ?? [];
    onChange({ ...filterValues(value, (other) => !cleared.includes(other)), [key]: answer });
  }
  return (
    <fieldset class="sentence" aria-label={label} aria-busy={!current} tabIndex={-1}>
      {sentence && <SentenceMenus parts={sentence.parts} pending={current ? {} : value} onChange={change} />}
      <p class={error || sentence?.problem ? "warning" : "sentence__text"} aria-live="polite">
        {error ?? sentence?.problem ?? sentence?.text ?? "Shuffling…"}
      </p>
    </fieldset>
  );
}
