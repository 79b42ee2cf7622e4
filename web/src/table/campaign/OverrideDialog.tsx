import { History } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Listed } from "../../ui/Listed";
import { GM, TableDialog, useTable } from "../context";
import { MoveList } from "../menu/MoveList";
import { MoveDialog, Targets } from "../play/MoveForm";
import { GoBackDialog } from "./Undo";

/** The GM's last word, over the table as a whole or one character. */
export function OverrideDialog({ about = GM }: { about?: number }) {
  const table = useTable();
  const [id, setId] = useState(about);
  const sheet = useLoad(() => table.line.ask({ type: "sheet", character: id }), [id, table.view]).value?.sheet;
  const moves = sheet?.about === id ? sheet.moves?.filter(({ group }) => group === "override") : [];
  const everyone = { label: "Over whom", options: [GM, ...table.cast.map((figure) => figure.id)], min: 1, max: 1 };
  return (
    <TableDialog title="Override" shape="wide">
      <p class="muted small">You have the last word. Everyone sees an override in the log, and it can be undone.</p>
      <Targets choice={everyone} chosen={[id]} gmAs="The table" onChange={([next = GM]) => setId(next)} />
      {id === GM && (
        <Listed
          icon={History}
          label="Go back…"
          hint="Several steps, or to the start of an encounter"
          onClick={() => table.open(<GoBackDialog />)}
        />
      )}
      <MoveList columns moves={moves ?? []} onPick={(move) => table.open(<MoveDialog move={move} />)} />
    </TableDialog>
  );
}
