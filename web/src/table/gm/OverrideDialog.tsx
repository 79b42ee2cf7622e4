import { History } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { ListItem } from "../../ui/ListItem";
import { GM, TableDialog, useTable } from "../context";
import { MoveList } from "../menu/MoveList";
import { GoBackDialog } from "../menu/Undo";
import { MoveDialog } from "../play/MoveForm";
import { TargetPicker } from "../play/TargetPicker";

/** The GM's overrides, for the whole table or for one character. */
export function OverrideDialog({ about = GM }: { about?: number }) {
  const table = useTable();
  const [id, setId] = useState(about);
  const sheet = useLoad(() => table.connection.ask({ type: "sheet", character: id, brief: true }), [id, table.view])
    .value?.sheet;
  const moves = sheet?.about === id ? sheet.moves?.filter(({ group }) => group === "override") : [];
  const everyone = {
    label: "Over whom",
    options: [GM, ...table.characters.map((character) => character.id)],
    min: 1,
    max: 1,
  };
  return (
    <TableDialog title="Override" shape="wide">
      <p class="muted small">You have the last word. Everyone sees an override in the log, and it can be undone.</p>
      <TargetPicker choice={everyone} chosen={[id]} gmLabel="The table" onChange={([next = GM]) => setId(next)} />
      {id === GM && (
        <ListItem
          icon={History}
          label="Go back…"
          hint="Several steps, or to the start of an encounter"
          onClick={() => table.openDialog(<GoBackDialog />)}
        />
      )}
      <MoveList columns moves={moves ?? []} onPick={(move) => table.openDialog(<MoveDialog move={move} />)} />
    </TableDialog>
  );
}
