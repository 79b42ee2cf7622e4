import { Toolbar } from "../../ui/Toolbar";
import type { Move } from "../../wire.gen";
import { useTable } from "../context";
import { isSendable, moveKey } from "./draft";
import { startMove } from "./MoveForm";

/** The ways that the story can go on. Each takes one tap. */
export function StoryChoices({ moves }: { moves: Move[] }) {
  const table = useTable();
  return (
    <Toolbar label="Choices" class="choices">
      {/* The primary choice goes last, where it stays put as the others come and go. */}
      {moves
        .toSorted((a, b) => Number(!!a.primary) - Number(!!b.primary))
        .map((move, i) => (
          <button
            type="button"
            key={moveKey(move)}
            class={move.primary || moves.length === 1 ? "btn btn--primary choice" : "btn choice"}
            aria-disabled={!isSendable(move) || undefined}
            onClick={isSendable(move) ? () => startMove(table, move) : undefined}
          >
            {moves.length > 1 && <span class="number-marker">{i + 1}</span>}
            <span class="grow">
              {move.label}
              <small>{isSendable(move) ? move.hint : move.refusal?.reason}</small>
            </span>
          </button>
        ))}
    </Toolbar>
  );
}
