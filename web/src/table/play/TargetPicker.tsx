import { Face } from "../../art";
import { Pill } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import type { TargetChoice } from "../../wire.gen";
import { GM, useTable } from "../context";
import { toggleChoice } from "./draft";

interface TargetPickerProps {
  choice: TargetChoice;
  chosen: number[];
  onChange: (ids: number[]) => void;
  /** What to call the GM. */
  gmLabel?: string;
}

export function TargetPicker({ choice, chosen, onChange, gmLabel }: TargetPickerProps) {
  const table = useTable();
  const pick = (id: number) =>
    onChange(choice.max === 1 && choice.min === 1 ? [id] : toggleChoice(chosen, id, choice.max));
  return (
    <Toolbar label={choice.label ?? "Who?"} class="pills">
      {choice.options?.map((id) => (
        <Pill key={id} pressed={chosen.includes(id)} title={table.character(id).name} onClick={() => pick(id)}>
          {choice.ordered && chosen.includes(id) && <span class="number-marker">{chosen.indexOf(id) + 1}</span>}
          <Face who={table.character(id).face} />
          <span class="pill__name">{(id === GM && gmLabel) || table.character(id).name}</span>
        </Pill>
      ))}
    </Toolbar>
  );
}
