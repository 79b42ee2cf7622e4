import { spokenCard } from "../art";
import type { Span } from "../wire.gen";

/** "Bran, Ilyra and Odo". */
export const listOf = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

export const countOf = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const leftOutNote = (powers: string[]): string =>
  `Left out, since the GM rules on the effect: ${listOf(powers)}.`;

/** A sentence from the server, as a screen reader should say it. */
export const spokenText = (text: Span[] = []): string =>
  text.map((span) => (span.card ? spokenCard(span.card) : span.text)).join("");

const DAY = 86_400_000;

/** "today", "yesterday", "3 days ago", and then the date. */
export function relativeDay(time: number): string {
  const midnight = (at: number) => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / DAY);
  if (days > -14) return new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" }).format(days, "day");
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export const formatCount = (n: number): string => n.toLocaleString("en-GB");
