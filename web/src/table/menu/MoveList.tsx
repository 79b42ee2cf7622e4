import { ListItem } from "../../ui/ListItem";
import type { Move } from "../../wire.gen";
import { isSendable, moveKey } from "../play/draft";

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
        <ListItem
          key={moveKey(move)}
          label={move.label}
          hint={isSendable(move) ? move.hint : move.refusal?.reason}
          disabled={!isSendable(move)}
          onClick={() => onPick(move)}
        />
      ))}
    </div>
  );
}
