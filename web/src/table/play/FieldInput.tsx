import { classNames } from "../../art";
import { FacePicker, Pills, Stepper, Toggle } from "../../ui/Controls";
import { Toolbar } from "../../ui/Toolbar";
import type { Field, Odds } from "../../wire.gen";
import { toggleChoice } from "./draft";
import { LongChoices } from "./LongChoices";

interface FieldProps {
  field: Field;
  value: string;
  onChange: (value: string) => void;
  /** The chance at each rung of a ladder. */
  odds?: Odds[];
}

/** The control for one field of a form that the server describes. */
export function FieldInput(props: FieldProps) {
  const { field, value, onChange } = props;
  if (field.kind === "toggle") {
    return (
      <Toggle
        label={field.label}
        hint={field.hint}
        value={value === "true"}
        onChange={(on) => onChange(on ? "true" : "")}
      />
    );
  }
  return (
    <div class={`labelled labelled--${field.kind}`}>
      <span>{field.label}</span>
      <Control {...props} />
      {field.hint && <small>{field.hint}</small>}
    </div>
  );
}

function Control(props: FieldProps) {
  const { field, value, onChange } = props;
  const typed = {
    class: "field",
    "aria-label": field.label,
    value,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  switch (field.kind) {
    case "text":
      return <textarea {...typed} rows={2} />;
    case "number":
      return (
        <Stepper label={field.label} value={value} onChange={onChange} min={field.min ?? 0} max={field.max ?? 99} />
      );
    case "face":
      return <FacePicker label={field.label} value={value} onChange={onChange} />;
    case "ladder":
      return (
        <>
          <Ladder {...props} />
          {field.open && (
            <input {...typed} type="number" placeholder="Or any number" aria-label={`${field.label}, any number`} />
          )}
        </>
      );
    case "choice":
    case "choices":
      return field.rest ? <LongChoices {...props} /> : <Choices {...props} />;
    default:
      return <input {...typed} autocomplete="off" />;
  }
}

function Choices({ field, value, onChange }: FieldProps) {
  const choices = field.choices ?? [];
  const several = field.kind === "choices";
  const items = several ? value.split(",").filter((item) => item !== "") : [value];
  const listed = (item: string) => choices.some((choice) => choice.value === item);
  const chosen = items.filter(listed);
  const own = (several ? value.split(",") : items).filter((item) => !listed(item)).join(",");
  const join = (picked: string[], words: string) => onChange([...picked, ...(words ? [words] : [])].join(","));
  return (
    <>
      <Pills
        label={field.label}
        choices={choices}
        chosen={chosen}
        onPick={(item) =>
          several ? join(toggleChoice(chosen, item, field.max || choices.length), own) : onChange(item)
        }
      />
      {field.open && (
        <input
          class="field"
          aria-label={`${field.label}, in your own words`}
          placeholder={several ? "Or your own, with commas between" : "Or name your own"}
          // Left as typed while it has the focus, even when the words so far match a choice.
          defaultValue={own}
          onBlur={(event) => {
            event.currentTarget.value = own;
          }}
          onInput={({ currentTarget }) => join(several ? chosen : [], currentTarget.value)}
        />
      )}
    </>
  );
}

/** A row of difficulties to pick from, each with its chance of success. */
export function Ladder({ field, value, onChange, odds }: Omit<FieldProps, "value"> & { value?: string }) {
  const difficulties = field.choices ?? [];
  const named = difficulties.length < 10;
  return (
    <Toolbar label={field.label} class={classNames("ladder", named && "ladder--named")}>
      {difficulties.map((difficulty, i) => (
        <button
          type="button"
          key={difficulty.value}
          style={{ "--percent": `${(odds?.[i]?.chance ?? 0) * 100}%` }}
          aria-pressed={value === undefined ? undefined : value === difficulty.value}
          title={difficulty.hint ?? difficulty.label}
          onClick={() => onChange(difficulty.value)}
        >
          {named && <b>{difficulty.label.replace(difficulty.value, "")}</b>}
          <span class="num">{difficulty.value}</span> {odds?.[i]?.text}
        </button>
      ))}
    </Toolbar>
  );
}
