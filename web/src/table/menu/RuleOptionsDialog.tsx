import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { OptionPicker, Pills } from "../../ui/Controls";
import type { Preset } from "../../wire.gen";
import { GM, TableDialog, useTable } from "../context";

/** The rule options, which everyone may read and the host may change. */
export function RuleOptionsDialog() {
  const table = useTable();
  const { options, presets } = table.data.info;
  const [chosen, setChosen] = useState(table.room.options);
  const valuesOf = (preset?: Preset) =>
    Object.fromEntries(options.map(({ id, choices }) => [id, preset?.options?.[id] ?? choices[0]?.value ?? ""]));
  const same = (values: Record<string, string>) => options.every(({ id }) => values[id] === chosen[id]);
  const editable = table.seat.host;
  const apply = () => table.playAndClose({ actor: GM, verb: "options", args: chosen });
  return (
    <TableDialog title="Rule options">
      {editable && (
        <Pills
          label="Presets"
          choices={presets.map(({ id, label, hint }) => ({ value: id, label, hint }))}
          chosen={presets.filter((preset) => same(valuesOf(preset))).map(({ id }) => id)}
          onPick={(id) => setChosen(valuesOf(presets.find((preset) => preset.id === id)))}
        />
      )}
      {options.map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={chosen[option.id]}
          onChange={editable ? (value) => setChosen({ ...chosen, [option.id]: value }) : undefined}
        />
      ))}
      {editable && (
        <div class="form__foot">
          <Button primary size="big" disabled={same(table.room.options)} onClick={apply}>
            Play with these
          </Button>
        </div>
      )}
    </TableDialog>
  );
}
