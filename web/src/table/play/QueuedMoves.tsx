import { Button } from "../../ui/Button";
import { RichText } from "../../ui/RichText";
import { type Table, useTable } from "../context";

/** Whether a character has a move waiting, which another action of theirs would replace. */
export const hasQueuedMove = (table: Table, actor: number): boolean =>
  !!table.room.held?.some((held) => held.actor === actor && !held.ahead);

/** This seat's moves that wait for someone else's answer. */
export function QueuedMoves() {
  const table = useTable();
  const queued = table.room.held?.filter(({ ref }) => ref) ?? [];
  if (queued.length === 0) return null;
  return (
    <ul class="inbox queued-moves" aria-label="Queued moves">
      {queued.map(({ actor, ref, text }) => (
        <li key={ref} class="inbox-item inbox-item--urgent">
          <p>
            <b>{table.roles.length > 1 ? `Queued for ${table.character(actor).name}: ` : "Queued: "}</b>
            <RichText text={text} />
          </p>
          <Button size="s" onClick={() => table.act({ type: "cancel", ref })}>
            Cancel
          </Button>
        </li>
      ))}
    </ul>
  );
}
