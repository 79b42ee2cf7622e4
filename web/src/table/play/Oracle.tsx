import { Sparkles } from "lucide-preact";
import { Button } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import { useTable } from "../context";
import { moveKey } from "./draft";
import { startMove } from "./MoveForm";

/** The questions that a solo player can put to the cards in place of a GM. */
export function Oracle() {
  const table = useTable();
  const moves = table.roles.flatMap(({ actor }) => table.moves(actor, "oracle"));
  const distinct = moves.filter((move, i) => moves.findIndex(({ label }) => label === move.label) === i);
  if (distinct.length === 0) return null;
  return (
    <Toolbar label="The oracle" class="pills oracle">
      {distinct.map((move, i) => (
        <Button
          key={moveKey(move)}
          size="s"
          icon={i === 0 ? Sparkles : undefined}
          title={move.hint}
          onClick={() => startMove(table, move)}
        >
          {move.label}
        </Button>
      ))}
    </Toolbar>
  );
}
