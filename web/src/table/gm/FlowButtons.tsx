import { Button } from "../../ui/Button";
import { GM, TableDialog, useTable } from "../context";
import { MoveList } from "../menu/MoveList";
import { isSendable, moveKey } from "../play/draft";
import { startMove } from "../play/MoveForm";

/** The buttons that move rounds, fights and days along. */
export function FlowButtons() {
  const table = useTable();
  return (
    <>
      {table.moves(GM, "flow").map((move) => (
        <Button
          key={moveKey(move)}
          size="s"
          disabled={!isSendable(move)}
          title={move.hint}
          onClick={() => startMove(table, move)}
        >
          {move.label}
        </Button>
      ))}
      {table.moves(GM, "time").length > 0 && (
        <Button size="s" onClick={() => table.openDialog(<TimeDialog />)}>
          Time passes…
        </Button>
      )}
    </>
  );
}

function TimeDialog() {
  const table = useTable();
  return (
    <TableDialog title="Time passes">
      <MoveList moves={table.moves(GM, "time")} onPick={(move) => startMove(table, move)} />
    </TableDialog>
  );
}
