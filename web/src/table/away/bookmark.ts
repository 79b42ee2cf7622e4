import { load, save } from "../../lib/storage";
import type { Table } from "../context";

/** How far this device has got in one seat's log. */
interface Bookmark {
  /** The sequence number of the last entry that came while the page was in sight, and when it last was. */
  seen: number;
  at: number;
  /** That of the last entry that came at all. A page that is out of sight may stay connected. */
  received: number;
}

/** The last entry that a seat saw, and the milliseconds since it last looked. */
export interface Absence {
  seq: number;
  away: number;
}

const keyOf = ({ room }: Table): string => `bookmark.${room.id}.${room.you}`;

const stored = (table: Table) => load<Bookmark | undefined>("localStorage", keyOf(table), undefined);

/** Keeps the bookmark up to date, and gives the function that stops doing so. */
export function keepBookmark(table: Table): () => void {
  const { entries } = table.connection;
  const latest = () => entries.peek().at(-1)?.seq ?? 0;
  const markSeen = () => save("localStorage", keyOf(table), { seen: latest(), at: Date.now(), received: latest() });
  function markReceived() {
    const bookmark = stored(table);
    if (bookmark) save("localStorage", keyOf(table), { ...bookmark, received: latest() });
  }
  function onHide() {
    if (document.hidden) markSeen();
  }
  const unsubscribe = entries.subscribe(() => (document.hidden ? markReceived() : markSeen()));
  document.addEventListener("visibilitychange", onHide);
  return () => {
    unsubscribe();
    document.removeEventListener("visibilitychange", onHide);
    if (!document.hidden) markSeen();
  };
}

/**
 * Reads the bookmark now, and gives the seat's absence once the page has caught up with the table. The server's word
 * counts if the seat has since got further on another device. On a first visit there is none.
 */
export async function findAbsence(table: Table): Promise<Absence | undefined> {
  const bookmark = stored(table);
  await table.connection.ask({ type: "ping" });
  const elsewhere = table.connection.lastLook.value;
  if (!bookmark || (elsewhere && elsewhere.seq > bookmark.received)) return elsewhere;
  return { seq: bookmark.seen, away: Date.now() - bookmark.at };
}
