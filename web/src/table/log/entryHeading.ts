import type { Entry, Span } from "../../wire.gen";

/**
 * The heading of a log entry. A session that began after a break is headed with its date, in the reader's time zone.
 */
export function entryHeading({ kind, lasting, at, head }: Entry): Span[] {
  if (kind !== "session" || !lasting) return head;
  return [{ text: new Date(at).toLocaleDateString("en-GB", { dateStyle: "full" }).replace(",", "") }];
}
