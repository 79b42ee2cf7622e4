import type { Entry, Span } from "../../wire.gen";
import { GM, type Table } from "../context";

/** A log entry that settles something, with the entries that say what came of it: a wound, a death. */
export interface Result {
  entry: Entry;
  effects: Entry[];
}

/** Results are looked for this far back in the log. */
const RECENT_ENTRIES = 150;

/** What comes of a result follows it within this many entries, since draws may come between. */
const EFFECT_WITHIN = 4;

/** The cards that are named in some lines of the log. */
const cardsIn = (lines: Span[][] = []): string[] => lines.flat().flatMap(({ card }) => card ?? []);

/** The cards of an entry that has no comparison. Its later lines are left out, since they tell of draws. */
export const namedCards = ({ head, lines = [] }: Entry): string[] => cardsIn([head, ...lines.slice(0, 1)]);

/** The characters who took part in a result. */
export function participants({ entry, effects }: Result): number[] {
  const sides = entry.clash?.sides.map(({ who }) => who) ?? [];
  return [...sides, ...[entry, ...effects].flatMap(({ actor }) => actor ?? [])];
}

const hasOutcome = (entry: Entry): boolean => !entry.kind && !entry.undone && !!(entry.clash ?? entry.tag);

const playsCards = (entry: Entry): boolean => !!entry.clash || cardsIn(entry.lines).length > 0;

/** The rules under which an outcome is given in place of cards. */
const SCORE_RULES = ["S42", "W32"];

const isScored = (entry: Entry): boolean => !!entry.rules?.some((rule) => SCORE_RULES.includes(rule));

/** The results among some entries, oldest first. Routine news, such as a draw or the GM's bookkeeping, is left out. */
function resultsIn(entries: Entry[]): Result[] {
  const results: Result[] = [];
  for (const entry of entries.filter(hasOutcome)) {
    const previous = results.at(-1);
    if (previous && isEffectOf(previous, entry)) previous.effects.push(entry);
    else if (playsCards(entry) || entry.actor !== GM) results.push({ entry, effects: [] });
  }
  return results;
}

function isEffectOf(result: Result, entry: Entry): boolean {
  if (playsCards(entry) || isScored(entry)) return false;
  const last = result.effects.at(-1) ?? result.entry;
  const isNext = entry.seq === last.seq + 1 && entry.at === last.at;
  const isSoonAfter = entry.seq - last.seq <= EFFECT_WITHIN;
  return isNext || (isSoonAfter && participants(result).includes(entry.actor ?? 0));
}

export const recentResults = ({ connection }: Table): Result[] =>
  resultsIn(connection.entries.value.slice(-RECENT_ENTRIES));

/** The sequence numbers of the entries at which a scene or a fight began or ended. */
export function turningPoints({ connection }: Table): number[] {
  const entries = connection.entries.value.slice(-RECENT_ENTRIES);
  return entries
    .filter(({ kind, undone }) => !undone && (kind === "scene" || kind === "encounter"))
    .map(({ seq }) => seq);
}

/** The latest entry that is neither a result nor a heading: a draw, a discard, a word in the chat. */
export function latestNews({ connection }: Table): Entry | undefined {
  const isNews = ({ kind, undone }: Entry) => !undone && (!kind || kind === "chat" || kind === "whisper");
  return connection.entries.value.slice(-RECENT_ENTRIES).findLast(isNews);
}
