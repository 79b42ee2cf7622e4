import { Undo2 } from "lucide-preact";
import { Button } from "../../ui/Button";
import { RichText } from "../../ui/RichText";
import { useTable } from "../context";

/** What to do with the real cards now, and beside it the way to put right a card that was named wrongly. */
export function Instructions() {
  const table = useTable();
  const { slip } = table;
  if (!table.hasRealCards) return null;
  return (
    <div class="instructions">
      <p class="grow" aria-live="polite">
        {table.view.instructions?.map((line, i) => (
          <span key={i}>
            <RichText text={line} />{" "}
          </span>
        ))}
      </p>
      {slip && (
        <Button size="s" icon={Undo2} onClick={() => table.act({ type: "undo", version: slip.version })}>
          Wrong card?
        </Button>
      )}
    </div>
  );
}
