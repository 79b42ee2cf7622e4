import { Copy, Minus, Plus } from "lucide-preact";
import { useRef } from "preact/hooks";
import { FACES, Face } from "../art";
import { PortraitButton } from "../picture/PortraitButton";
import type { Choice, Option } from "../wire.gen";
import { Button, Pill } from "./Button";
import { Icon } from "./Icon";
import { toast } from "./Toasts";
import { Toolbar } from "./Toolbar";

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Stepper({ label, value, onChange, min, max }: Control<string> & { min: number; max: number }) {
  const step = (by: number) => onChange(String(Math.max(min, Math.min(max, Math.round(Number(value)) + by))));
  return (
    <span class="stepper">
      <button type="button" aria-label={`Lower ${label}`} tabIndex={-1} onClick={() => step(-1)}>
        <Icon of={Minus} />
      </button>
      <input
        class="num"
        type="number"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <button type="button" aria-label={`Raise ${label}`} tabIndex={-1} onClick={() => step(1)}>
        <Icon of={Plus} />
      </button>
    </span>
  );
}

export function Toggle({
  label,
  hint,
  value,
  onChange,
}: Omit<Control<boolean>, "value"> & { value?: boolean; hint?: string }) {
  return (
    <label class="toggle">
      <span class="grow">
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" checked={!!value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface PillsProps {
  label: string;
  choices: Choice[];
  chosen: string[];
  onPick: (value: string) => void;
}

/** Choices side by side, with the hints of those chosen beneath. */
export function Pills({ label, choices, chosen, onPick }: PillsProps) {
  const explained = choices.filter((choice) => choice.hint && chosen.includes(choice.value));
  return (
    <>
      <Toolbar label={label} class="pills">
        {choices.map(({ value, label, hint }) => (
          <Pill key={value} pressed={chosen.includes(value)} title={hint} onClick={() => onPick(value)}>
            {label}
          </Pill>
        ))}
      </Toolbar>
      {explained.map((choice) => (
        <p key={choice.value} class="small muted">
          {explained.length > 1 && <b>{choice.label}. </b>}
          {choice.hint}
        </p>
      ))}
    </>
  );
}

interface OptionPickerProps {
  option: Option;
  value?: string;
  /** Left out for someone who may only read it. */
  onChange?: (value: string) => void;
}

/** A rule option or standing order, with each choice explained beside it. */
export function OptionPicker({ option, value, onChange }: OptionPickerProps) {
  return (
    <fieldset class="option">
      <legend>
        {option.label} <span class="muted tiny">{option.rule}</span>
      </legend>
      {option.choices.map((choice, i) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={option.id}
            checked={value ? value === choice.value : i === 0}
            disabled={!onChange}
            onChange={() => onChange?.(choice.value)}
          />
          <span>
            <b>{choice.label}</b>
            {choice.hint && <small>{choice.hint}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function FacePicker({ label, value, onChange }: Control<string>) {
  return (
    <>
      <PortraitButton value={value} onChange={onChange} />
      <Toolbar label={label} class="faces">
        {FACES.map((face) => (
          <button
            type="button"
            key={face}
            aria-label={face}
            aria-pressed={face === value}
            onClick={() => onChange(face)}
          >
            <Face who={face} />
          </button>
        ))}
      </Toolbar>
    </>
  );
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    // On an iPhone, select() alone may select nothing.
    field.current?.setSelectionRange(0, value.length);
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // The clipboard API needs HTTPS, which a home network lacks.
      const copied = document.execCommand("copy");
      if (!copied) return toast("The link is selected. Copy it by hand.");
    }
    toast("Link copied.");
  }
  return (
    <div class="row">
      <input ref={field} class="field" readOnly aria-label={label} value={value} />
      <Button icon={Copy} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}
