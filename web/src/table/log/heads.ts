import type { Entry, Span } from "../../wire.gen";

/** The head of an entry. A session that began after a break is dated in the reader's time zone. */
export function headOf({ kind, lasting, at, head }: Entry): Span[] {
  if (kind !== "session" || !lasting) return head;
  return [{ text: new Date(at).toLocaleDateString("en-GB", { dateStyle: "full" }).replace(",", "") }];
}
