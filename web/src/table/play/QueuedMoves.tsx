import { Button } from "../../ui/Button";
import { RichText } from "../../ui/RichText";
import type { Held } from "../../wire.gen";
import { type Table, useTable } from "../context";

/** Whether a character has a move waiting, which another action of theirs would replace. */
export const hasQueuedMove = (table: Table, actor: number): boolean =>
  !!table.room.held?.some((held) => held.actor === actor && !held.ahead);

function heading(table: Table, { actor, ahead }: Held): string {
  const { name } = table.character(actor);
  const isOnlyRole = table.roles.length === 1;
  if (ahead) return isOnlyRole ? "Laid out: " : `Laid out for ${name}: `;
  return isOnlyRole ? "Queued: " : `Queued for ${name}: `;
}

/** This seat's moves that wait for someone else's answer, and the turns that it has laid out. */
export function QueuedMoves() {
  const table = useTable();
  const queued = table.room.held?.filter(({ ref }) => ref) ?? [];
  if (queued.length === 0) return null;
  return (
    <ul class="inbox queued-moves" aria-label="Queued moves">
      {queued.map((held) => (
        <li key={held.ref} class="inbox-item inbox-item--urgent">
          <p>
            <b>{heading(table, held)}</b>
            <RichText text={held.text} />
          </p>
          <Button size="s" onClick={() => table.act({ type: "cancel", ref: held.ref })}>
            Cancel
          </Button>
        </li>
      ))}
    </ul>
  );
}
