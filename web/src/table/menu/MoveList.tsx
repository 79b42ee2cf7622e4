import { Listed } from "../../ui/Listed";
import type { Move } from "../../wire.gen";
import { moveKey, possible } from "../play/draft";

export function MoveList({
  moves,
  onPick,
  columns,
}: {
  moves: Move[];
  onPick: (move: Move) => void;
  columns?: boolean;
}) {
  return (
    <div class={columns ? "columns" : undefined}>
      {moves.map((move) => (
        <Listed
          key={moveKey(move)}
          label={move.label}
          hint={possible(move) ? move.hint : move.refusal?.reason}
          off={!possible(move)}
          onClick={() => onPick(move)}
        />
      ))}
    </div>
  );
}
