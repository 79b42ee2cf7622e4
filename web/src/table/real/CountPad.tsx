import { Toolbar } from "../../ui/Toolbar";
import type { Move } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { isSendable } from "../play/draft";
import type { Turn } from "../play/turn";

/** More numbers than fill two rows of a phone are left to the move's form. */
const MAX_NUMBERS = 14;

/** The numbers that a move takes, if it asks for a count and nothing else. */
export function countsOf({ fields = [], cards, targets }: Move): number[] {
  const [field, another] = fields;
  const isCount = field?.kind === "number" && field.key === "number";
  if (!isCount || another || cards || targets) return [];
  const { min = 0, max = 0 } = field;
  const length = max - min + 1;
  return length > MAX_NUMBERS ? [] : Array.from({ length }, (_, i) => min + i);
}

/** The suggested move, if all that it needs is a number of real cards and no other move is selected. */
export function countMove(table: Table, { move, moves }: Turn): Move | undefined {
  if (move || !table.hasRealCards) return undefined;
  return moves.find((one) => one.primary && isSendable(one) && countsOf(one).length > 0);
}

/** Answers "how many?" in one tap. */
export function CountPad({ move }: { move: Move }) {
  const table = useTable();
  const isAnswer = move.group === "answer";
  return (
    <Toolbar label="How many" class="card-pad">
      <b class="card-pad__question">{isAnswer ? "How many?" : `${move.label}: how many?`}</b>
      {countsOf(move).map((number) => (
        <button
          type="button"
          key={number}
          class="card-pad__key"
          onClick={() => table.play({ ...move.command, number })}
        >
          {number}
        </button>
      ))}
    </Toolbar>
  );
}
