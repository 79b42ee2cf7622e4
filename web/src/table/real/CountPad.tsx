import { Toolbar } from "../../ui/Toolbar";
import type { Move } from "../../wire.gen";
import { useTable } from "../context";

/** More numbers than fill two rows of a phone are left to the move's form. */
const MAX_NUMBERS = 14;

/** The numbers that answer a question which asks for a count and nothing else. Any other move has none. */
export function countsOf({ group, primary, fields = [], cards, targets }: Move): number[] {
  const [field, another] = fields;
  const asksOnlyForCount = field?.kind === "number" && field.key === "number" && !another && !cards && !targets;
  if (group !== "answer" || !primary || !asksOnlyForCount) return [];
  const { min = 0, max = 0 } = field;
  const length = max - min + 1;
  return length > MAX_NUMBERS ? [] : Array.from({ length }, (_, i) => min + i);
}

/** Answers "how many?" in one tap. */
export function CountPad({ move }: { move: Move }) {
  const table = useTable();
  return (
    <Toolbar label={move.fields?.[0]?.label ?? move.label} class="card-pad">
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
