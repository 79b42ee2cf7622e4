import { Notice } from "../ui/Notice";

/** Tells a player and a GM how to get back to a table for which this browser has no key. */
export function NoSeat({ table }: { table: string }) {
  return (
    <Notice title="You have no seat here">
      <span class="way-back">
        <b>If you play here,</b> open the table’s invite. Your GM has it, and you can take your hero back there.
      </span>
      <span class="way-back">
        <b>If you made this table,</b> open your owner link. If that is lost, run <code>deckhand link {table}</code> on
        the computer that Deckhand runs on, or ask whoever looks after it to.
      </span>
    </Notice>
  );
}
