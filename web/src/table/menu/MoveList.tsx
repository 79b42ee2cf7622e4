import { ChevronRight, type LucideIcon } from "lucide-preact";
import { Icon } from "../../ui/Icon";
import type { Move } from "../../wire.gen";
import { moveKey, possible } from "../play/draft";

interface ListedProps {
  label: string;
  hint?: string;
  icon?: LucideIcon;
  off?: boolean;
  onClick: () => void;
}

/** One line of a menu. */
export function Listed({ label, hint, icon, off, onClick }: ListedProps) {
  return (
    <button type="button" class="listed" aria-disabled={off || undefined} onClick={off ? undefined : onClick}>
      {icon && <Icon of={icon} />}
      <span class="grow">
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
      <Icon of={ChevronRight} />
    </button>
  );
}

export function MoveList({ moves, onPick }: { moves: Move[]; onPick: (move: Move) => void }) {
  return (
    <div>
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
