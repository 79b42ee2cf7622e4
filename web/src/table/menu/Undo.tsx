import { Undo2 } from "lucide-preact";
import { useLoad } from "../../lib/hooks";
import { countOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { ListItem } from "../../ui/ListItem";
import { RichText } from "../../ui/RichText";
import type { UndoPoint } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";

const undo = (table: Table, { version }: UndoPoint): Promise<void> => table.actAndClose({ type: "undo", version });

/** Undoes the last step, and says what that step was. */
export function UndoButton() {
  const table = useTable();
  const point = table.room.undo;
  if (!point) return null;
  return (
    <Button size="s" icon={Undo2} onClick={() => undo(table, point)}>
      {point.request ? "Ask to undo" : "Undo"}
      <span class="muted undo__description">
        <RichText text={point.text} />
      </span>
    </Button>
  );
}

export function UndoListItem() {
  const table = useTable();
  const point = table.room.undo;
  if (!point) return null;
  const label = point.request ? "Ask to undo" : "Undo";
  return (
    <ListItem icon={Undo2} label={label} hint={<RichText text={point.text} />} onClick={() => undo(table, point)} />
  );
}

export function GoBackDialog() {
  const table = useTable();
  const reply = useLoad(() => table.connection.ask({ type: "points" }), [table.room.version]).value;
  const points = reply && (reply.points ?? []);
  return (
    <TableDialog title="Go back">
      <p class="muted small">
        Everything from the step you pick is undone. Cards drawn since then will be drawn afresh.
      </p>
      {points?.length === 0 && <p>There is nothing to undo.</p>}
      <div>
        {points?.map((point) => (
          <ListItem
            key={`${point.version}/${point.landmark}`}
            label={
              <>
                {point.landmark && <span class="tag tag--gold">Start</span>} <RichText text={point.text} />
              </>
            }
            hint={`Undoes ${countOf(point.steps, "step")}`}
            onClick={() => undo(table, point)}
          />
        ))}
      </div>
    </TableDialog>
  );
}
