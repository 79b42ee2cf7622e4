import { useState } from "preact/hooks";
import { sameValues } from "../../lib/presets";
import { Button } from "../../ui/Button";
import { OptionPicker } from "../../ui/Controls";
import { GM, TableDialog, useTable } from "../context";
import { RulePresets } from "./RulePresets";

/** The rule options, which everyone may read and the host may change. */
export function RuleOptionsDialog() {
  const table = useTable();
  const { info } = table.data;
  const [draft, setDraft] = useState<Record<string, string>>();
  const chosen = draft ?? table.room.options;
  const editable = table.seat.host;
  const apply = () => table.playAndClose({ actor: GM, verb: "options", args: chosen });
  return (
    <TableDialog title="Rule options">
      <RulePresets values={chosen} onPick={editable ? setDraft : undefined} />
      {info.options.map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={chosen[option.id]}
          onChange={editable ? (value) => setDraft({ ...chosen, [option.id]: value }) : undefined}
        />
      ))}
      {editable && (
        <div class="form__foot">
          <Button primary size="big" disabled={sameValues(info, chosen, table.room.options)} onClick={apply}>
            Play with these
          </Button>
        </div>
      )}
    </TableDialog>
  );
}
