// Fields for the names of classes, foes, items, deeds and counters.
import { X } from "lucide-preact";
import { findByName } from "../../lib/names";
import { Pill } from "../../ui/Button";
import { Icon, IconButton } from "../../ui/Icon";
import type { Adventure } from "../../wire.gen";
import { useWriter } from "../context";
import { Combobox } from "./Combobox";
import { type ControlProps, type FieldProps, Labelled, NumberInput } from "./fields";
import type { Vocabulary } from "./vocabulary";

type NameFieldProps<T> = FieldProps<T> & { from: Vocabulary };

interface NamePickerProps {
  control: ControlProps;
  from: Vocabulary;
  shown?: string;
  /** Names that are not offered again. */
  taken?: string[];
  /** Puts the name that was picked in an adventure. */
  place: (adventure: Adventure, name: string) => Adventure;
}

export function NamePicker({ control, from, shown, taken = [], place }: NamePickerProps) {
  const { draft, lists } = useWriter();
  const { fresh, kind } = from;
  const known = () => from.known(draft.adventure.value, lists.known.value);
  const lookUp = (typed: string) => (kind && lists.mayLack(kind, typed) ? lists.lookUp(kind, typed) : undefined);
  const isPartial = kind && lists.known.value.partial?.includes(kind);
  const isTaken = (name: string) => findByName(taken, name, (one) => one) !== undefined;
  const pick = (name: string) => draft.edit((adventure) => place(adventure, name));
  function make(name: string) {
    const existing = findByName(known(), name, ({ value }) => value);
    if (isTaken(name) || !fresh) return;
    if (existing) pick(existing.value);
    else draft.edit((adventure) => place(fresh.declare(adventure, name), name));
  }
  return (
    <Combobox
      control={control}
      shown={shown}
      placeholder={from.placeholder}
      suggestions={() => known().filter(({ value }) => !isTaken(value))}
      lookUp={isPartial ? lookUp : undefined}
      onPick={pick}
      maker={fresh && { label: fresh.label, make }}
    />
  );
}

/** Gives the label of a name, such as "Rogue" for the class `rogue`. */
function useLabels(from: Vocabulary): (name: string) => string {
  const { draft, words } = useWriter();
  const known = from.known(draft.adventure.value, words);
  return (name) => known.find(({ value }) => value === name)?.label ?? name;
}

export function NameField({ label, of, hint, from }: NameFieldProps<string>) {
  const labelOf = useLabels(from);
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) => (
        <NamePicker
          control={control}
          from={from}
          shown={labelOf(of.value ?? "")}
          place={(adventure, name) => of.placed(adventure, name)}
        />
      )}
    </Labelled>
  );
}

export function NamesField({ label, of, hint, from }: NameFieldProps<string[]>) {
  const labelOf = useLabels(from);
  const names = of.value ?? [];
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) => (
        <div class="pills">
          {names.map((name) => (
            <Pill key={name} onClick={() => of.set(names.filter((other) => other !== name))}>
              <span class="sr-only">Remove </span>
              {labelOf(name)}
              <Icon of={X} />
            </Pill>
          ))}
          <NamePicker
            control={control}
            from={from}
            taken={names}
            place={(adventure, name) => of.placed(adventure, [...names, name])}
          />
        </div>
      )}
    </Labelled>
  );
}

/** A number for each of some names. */
export function AmountsField({ label, of, hint, from }: NameFieldProps<Record<string, number>>) {
  const labelOf = useLabels(from);
  const amounts = of.value ?? {};
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) => (
        <>
          {Object.entries(amounts).map(([name, amount]) => (
            <div key={name} class="row amount">
              <span class="grow">{labelOf(name)}</span>
              <NumberInput
                aria-label={`${label}: ${labelOf(name)}`}
                value={amount}
                onValue={(value) => of.at(name).type(value)}
              />
              <IconButton icon={X} label={`Remove ${labelOf(name)}`} onClick={() => of.at(name).set(undefined)} />
            </div>
          ))}
          <NamePicker
            control={control}
            from={from}
            taken={Object.keys(amounts)}
            place={(adventure, name) => of.placed(adventure, { ...amounts, [name]: 1 })}
          />
        </>
      )}
    </Labelled>
  );
}
