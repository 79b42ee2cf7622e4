import { useState } from "preact/hooks";
import { Pills } from "../../ui/Controls";
import type { Command } from "../../wire.gen";
import { GM, TableDialog, useTable } from "../context";
import type { MoveDraft } from "../play/draft";
import { moveKey } from "../play/draft";
import { MoveForm } from "../play/MoveForm";

/** Every way that the GM can call for cards, with all their options. Nobody is picked until the GM picks them. */
export function CheckDialog({ initial, send }: { initial?: MoveDraft; send?: (command: Command) => Promise<unknown> }) {
  const table = useTable();
  const moves = table.moves(GM, "check");
  const [key, setKey] = useState("");
  const move = moves.find((one) => moveKey(one) === key) ?? moves[0];
  const choices = moves.map((one) => ({ value: moveKey(one), label: one.label }));
  return (
    <TableDialog title="Call for cards" shape="broad">
      {move && (
        <div class="check-dialog">
          <Pills label="Kind" choices={choices} chosen={[moveKey(move)]} onPick={setKey} />
          <MoveForm
            key={moveKey(move)}
            move={move}
            initial={{ values: move === moves[0] ? initial?.values : {}, targets: initial?.targets ?? [] }}
            send={send}
            onDone={() => table.closeDialog()}
          />
        </div>
      )}
    </TableDialog>
  );
}
