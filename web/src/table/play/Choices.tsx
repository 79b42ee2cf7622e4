import { Sparkles } from "lucide-preact";
import { Button } from "../../ui/Button";
import { Group } from "../../ui/Group";
import type { Move } from "../../wire.gen";
import { useTable } from "../context";
import { moveKey, possible } from "./draft";
import { startMove } from "./MoveForm";

/** The ways that the story can go on. Each takes one tap. */
export function Choices({ moves }: { moves: Move[] }) {
  const table = useTable();
  return (
    <Group label="Choices" class="choices">
      {/* The gold one goes last, where it stays put as the others come and go. */}
      {moves
        .toSorted((a, b) => Number(!!a.primary) - Number(!!b.primary))
        .map((move, i) => (
          <button
            type="button"
            key={moveKey(move)}
            class={move.primary || moves.length === 1 ? "btn btn--primary choice" : "btn choice"}
            aria-disabled={!possible(move) || undefined}
            onClick={() => possible(move) && startMove(table, move)}
          >
            {moves.length > 1 && <span class="number-marker">{i + 1}</span>}
            <span class="grow">
              {move.label}
              <small>{possible(move) ? move.hint : move.refusal?.reason}</small>
            </span>
          </button>
        ))}
    </Group>
  );
}

export function Oracle() {
  const table = useTable();
  const moves = table.roles.flatMap(({ actor }) => table.moves(actor, "oracle"));
  const distinct = moves.filter((move, i) => moves.findIndex(({ label }) => label === move.label) === i);
  if (distinct.length === 0) return null;
  return (
    <Group label="The oracle" class="pills oracle">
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
    </Group>
  );
}
