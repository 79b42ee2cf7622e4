// The plain fields of the forms. Each is bound to one value of the draft, and shows that value's faults.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Face } from "../../art";
import { findByName } from "../../lib/names";
import { Button } from "../../ui/Button";
import { FacePicker, Toggle } from "../../ui/Controls";
import { Dialog } from "../../ui/Dialog";
import type { AdventureFault, Choice } from "../../wire.gen";
import type { Binding } from "../draft/binding";
import { FaultNotes } from "../faults";

const LARGEST_NUMBER = 1_000_000_000;
const PARTY_SIZES = [1, 2, 3, 4, 5];

export interface FieldProps<T> {
  label: string;
  of: Binding<T>;
  hint?: string;
}

/** What ties a control to its label, hint and faults. */
export interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

interface LabelledProps {
  label: string;
  hint?: string;
  faults: AdventureFault[];
  children: (control: ControlProps) => ComponentChildren;
}

export function Labelled({ label, hint, faults, children }: LabelledProps) {
  const id = useId();
  return (
    <div class="writer-field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-hint ${id}-faults`, "aria-invalid": faults.length > 0 })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      <FaultNotes id={`${id}-faults`} faults={faults} />
    </div>
  );
}

export function TextField(props: FieldProps<string> & { rows?: number; placeholder?: string }) {
  const { label, of, hint, rows, placeholder } = props;
  const common = { class: "field", placeholder, value: of.value ?? "" };
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) =>
        rows ? (
          <textarea {...control} {...common} rows={rows} onInput={(event) => of.type(event.currentTarget.value)} />
        ) : (
          <input {...control} {...common} autocomplete="off" onInput={(event) => of.type(event.currentTarget.value)} />
        )
      }
    </Labelled>
  );
}

/** What some text means, or why it cannot be used. */
export type Parsed<T> = { value: T } | { problem: string };

/**
 * The state of a field whose text must be read before it can go into the draft. Text that cannot be read stays in the
 * field. A value that comes from elsewhere, as by undo, replaces it.
 */
function useParsed<T>(shown: string, parse: (text: string) => Parsed<T>, format: (value: T) => string) {
  const [typed, setTyped] = useState<{ text: string; standsFor: string; problem?: string }>();
  const current = typed?.standsFor === shown ? typed : undefined;
  function read(text: string, onValue: (value: T) => void) {
    const parsed = parse(text);
    if ("problem" in parsed) {
      setTyped({ text, standsFor: shown, problem: parsed.problem });
      return;
    }
    setTyped({ text, standsFor: format(parsed.value) });
    onValue(parsed.value);
  }
  return { text: current?.text ?? shown, problem: current?.problem, read, tidy: () => setTyped(undefined) };
}

interface ParsedFieldProps<T> extends FieldProps<T> {
  parse: (text: string) => Parsed<T>;
  format: (value: T) => string;
  /** Puts the value in the draft, where that takes more than setting it. */
  onValue?: (value: T) => void;
  rows?: number;
}

export function ParsedField<T>({ label, of, hint, parse, format, onValue, rows }: ParsedFieldProps<T>) {
  const { text, problem, read } = useParsed(of.value === undefined ? "" : format(of.value), parse, format);
  const take = (typed: string) => read(typed, onValue ?? ((value) => of.type(value)));
  const common = { class: "field", value: text };
  return (
    <Labelled label={label} hint={hint} faults={problem ? [{ text: problem, path: [] }] : of.faults}>
      {(control) =>
        rows ? (
          <textarea {...control} {...common} rows={rows} onInput={(event) => take(event.currentTarget.value)} />
        ) : (
          <input {...control} {...common} autocomplete="off" onInput={(event) => take(event.currentTarget.value)} />
        )
      }
    </Labelled>
  );
}

interface NumberInputProps extends Partial<ControlProps> {
  value: number | undefined;
  onValue: (value: number) => void;
  min?: number;
  "aria-label"?: string;
}

/** Takes only whole numbers. Anything else is put back when the field is left. */
export function NumberInput({ value, onValue, min = -LARGEST_NUMBER, ...control }: NumberInputProps) {
  function parse(text: string): Parsed<number> {
    const number = Number(text);
    const fits = text !== "" && Number.isInteger(number) && number >= min && number <= LARGEST_NUMBER;
    return fits ? { value: number } : { problem: "not a whole number" };
  }
  const { text, problem, read, tidy } = useParsed(String(value ?? 0), parse, String);
  return (
    <input
      {...control}
      class="field field--number"
      type="number"
      min={min}
      value={text}
      aria-invalid={!!problem || control["aria-invalid"]}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => read(event.currentTarget.value, onValue)}
      onBlur={tidy}
    />
  );
}

export function NumberField({ label, of, hint, min }: FieldProps<number> & { min?: number }) {
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) => <NumberInput {...control} min={min} value={of.value} onValue={(value) => of.type(value)} />}
    </Labelled>
  );
}

/** One number, or one for each size of party. `usual` is what it counts as when it is left out. */
export function PartyNumbersField({ label, of, hint, usual = 0 }: FieldProps<number[]> & { usual?: number }) {
  const numbers = of.value ?? [usual];
  const [first = usual] = numbers;
  const varies = numbers.length > 1;
  const change = (at: number, value: number) => of.type(numbers.map((old, i) => (i === at ? value : old)));
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) => (
        <div class="party-numbers">
          {numbers.map((number, i) => (
            <span key={i}>
              <NumberInput
                {...(i === 0 && control)}
                aria-label={varies ? `${label}, for a party of ${i + 1}` : undefined}
                min={0}
                value={number}
                onValue={(value) => change(i, value)}
              />
              {varies && <small aria-hidden="true">{i === 0 ? "1 hero" : i + 1}</small>}
            </span>
          ))}
          <Button size="s" quiet onClick={() => of.set(varies ? [first] : PARTY_SIZES.map(() => first))}>
            {varies ? "Same for all" : "Vary by party size"}
          </Button>
        </div>
      )}
    </Labelled>
  );
}

interface SelectFieldProps extends FieldProps<string> {
  choices: Choice[];
  /** Puts the choice in the draft, where that takes more than setting it. */
  onValue?: (value: string) => void;
}

/** A value that is not among the choices, as a file may have, is shown as it is written. */
export function SelectField({ label, of, hint, choices, onValue }: SelectFieldProps) {
  const written = of.value ?? "";
  const chosen = findByName(choices, written, ({ value }) => value);
  const take = onValue ?? ((value: string) => of.set(value));
  return (
    <Labelled label={label} hint={chosen?.hint ?? hint} faults={of.faults}>
      {(control) => (
        <select
          {...control}
          class="field"
          value={chosen?.value ?? written}
          onChange={(event) => take(event.currentTarget.value)}
        >
          {!chosen && <option value={written}>{written || "Choose…"}</option>}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function ToggleField({ label, of, hint }: FieldProps<boolean>) {
  return (
    <div>
      <Toggle label={label} hint={hint} value={of.value} onChange={(on) => of.set(on)} />
      <FaultNotes faults={of.faults} />
    </div>
  );
}

export function FaceField({ label, of }: FieldProps<string>) {
  const [choosing, setChoosing] = useState(false);
  function pick(face: string) {
    of.set(face);
    setChoosing(false);
  }
  return (
    <div class="writer-field">
      <div class="row">
        {of.value && <Face who={of.value} />}
        <Button size="s" onClick={() => setChoosing(true)}>
          {of.value ? "Change the face" : "Choose a face"}
        </Button>
      </div>
      <FaultNotes faults={of.faults} />
      {choosing && (
        <Dialog title={label} onClose={() => setChoosing(false)}>
          <FacePicker label={label} value={of.value ?? ""} onChange={pick} />
        </Dialog>
      )}
    </div>
  );
}

function parseCards(text: string): Parsed<string[]> {
  const cards = text.split(/[\s,]+/).filter(Boolean);
  const wrong = cards.find((card) => !/^([2-9ajqk]|10)[cdhs]$/i.test(card));
  if (wrong) return { problem: `“${wrong}” is not a card. Write a rank and a suit, such as Ah, 10s or Qd.` };
  return { value: cards.map((card) => card.slice(0, -1).toUpperCase() + card.slice(-1).toLowerCase()) };
}

export function CardsField(props: FieldProps<string[]>) {
  return <ParsedField {...props} parse={parseCards} format={(cards) => cards.join(" ")} />;
}
