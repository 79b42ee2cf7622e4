import { Undo2 } from "lucide-preact";
import { useLoad } from "../../lib/hooks";
import { countOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Listed } from "../../ui/Listed";
import { Words } from "../../ui/Words";
import type { Point } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";

async function undo(table: Table, { version }: Point): Promise<void> {
  if (await table.act({ type: "undo", version })) table.open();
}

/** Takes back one step, which it names. */
export function UndoButton() {
  const table = useTable();
  const point = table.room.undo;
  if (!point) return null;
  return (
    <Button size="s" icon={Undo2} onClick={() => undo(table, point)}>
      {point.request ? "Ask to undo" : "Undo"}
      <span class="muted undo__description">
        <Words text={point.text} />
      </span>
    </Button>
  );
}

export function UndoListed() {
  const table = useTable();
  const point = table.room.undo;
  if (!point) return null;
  const label = point.request ? "Ask to undo" : "Undo";
  return <Listed icon={Undo2} label={label} hint={<Words text={point.text} />} onClick={() => undo(table, point)} />;
}

export function GoBackDialog() {
  const table = useTable();
  const points = useLoad(
    async () => (await table.line.ask({ type: "points" })).points ?? [],
    [table.room.version],
  ).value;
  return (
    <TableDialog title="Go back">
      <p class="muted small">
        Everything from the step you pick is undone. Cards drawn since then will be drawn afresh.
      </p>
      {points?.length === 0 && <p>There is nothing to undo.</p>}
      <div>
        {points?.map((point) => (
          <Listed
            key={`${point.version}/${point.landmark}`}
            label={
              <>
                {point.landmark && <span class="tag tag--gold">Start</span>} <Words text={point.text} />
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
