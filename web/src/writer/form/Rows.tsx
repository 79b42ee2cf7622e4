import { ArrowUp, Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { capitalize } from "../../lab/format";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import type { Binding } from "../draft/binding";
import { FaultNotes } from "../faults";
import { useFocusAfter } from "./useFocusAfter";

interface RowsProps<T> {
  of: Binding<T[]>;
  /** What one row is, such as "choice". */
  noun: string;
  /** A new row. Left out if rows are added in another way. */
  blank?: T;
  /** Set if a new row goes before the last. */
  keepLast?: boolean;
  children: (row: Binding<T>, position: number) => ComponentChildren;
}

/** A row that is only one field shows its faults there. */
const hasFields = (row: unknown): boolean => typeof row === "object" && !Array.isArray(row);

/** A list whose rows can be added, reordered and removed. */
export function Rows<T>({ of, noun, blank, keepLast, children }: RowsProps<T>) {
  const rows = of.value ?? [];
  const { ref, focusAfter } = useFocusAfter();
  const focusRow = (position: number) => focusAfter(`fieldset:nth-of-type(${position + 1})`);
  function add(row: T) {
    const position = keepLast ? Math.max(rows.length - 1, 0) : rows.length;
    of.set([...rows.slice(0, position), row, ...rows.slice(position)]);
    focusRow(position);
  }
  function moveUp(position: number) {
    const moved = [...rows];
    moved.splice(position - 1, 0, ...moved.splice(position, 1));
    of.set(moved);
    focusRow(position - 1);
  }
  function remove(position: number) {
    of.set(rows.filter((_, i) => i !== position));
    focusAfter(".rows__add");
  }
  return (
    <div ref={ref} class="rows">
      {rows.map((row, i) => (
        <fieldset key={i} class="rows__row" aria-label={`${capitalize(noun)} ${i + 1}`}>
          {children(of.at(i) as Binding<T>, i)}
          {hasFields(row) && <FaultNotes faults={of.at(i).ownFaults} />}
          <div class="rows__tools">
            {i > 0 && <IconButton icon={ArrowUp} label={`Move ${noun} ${i + 1} up`} onClick={() => moveUp(i)} />}
            <IconButton icon={Trash2} label={`Remove ${noun} ${i + 1}`} onClick={() => remove(i)} />
          </div>
        </fieldset>
      ))}
      <FaultNotes faults={of.ownFaults} />
      {blank !== undefined && (
        <div class="rows__add">
          <Button size="s" icon={Plus} onClick={() => add(blank)}>
            {`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`}
          </Button>
        </div>
      )}
    </div>
  );
}
