import type { Entry } from "../../wire.gen";
import { participants, type Result, recentResults } from "../board/results";
import type { Table } from "../context";
import { isMessage } from "../log/EntryBody";
import { isTold } from "../story/sceneEntries";

/** A replay has this many results at most, so that it stays short. */
const MAX_RESULTS = 6;

/** If nothing else happened, it has this many plain entries, such as draws. */
const MAX_PLAIN = 3;

const NEWS = ["scene", "encounter", "news", "notice", "undo"];

/** What a seat missed, in short. */
export interface Missed {
  /** Oldest first. One that is not a result has no effects. */
  moments: Result[];
  /** Whether some were left out. */
  isShortened: boolean;
  /** Whether there is a story or a message to read. */
  hasWords: boolean;
}

const hasWords = (entry: Entry): boolean => isTold(entry) || isMessage(entry);

/** Whether an entry says that a deadline passed, and that a move was made for its actor. */
export const isLateMove = ({ kind, actor }: Entry): boolean => kind === "table" && !!actor;

const isNews = (entry: Entry): boolean => hasWords(entry) || isLateMove(entry) || NEWS.includes(entry.kind ?? "");

/** Whether an entry is the choice that led to the next words of a story. */
function leadsOn(entry: Entry, next?: Entry): boolean {
  const isPlainMove = !entry.kind && !!entry.actor && !entry.tag && !entry.clash;
  return isPlainMove && !!next && (isTold(next) || next.kind === "scene");
}

/** Several deadlines in a row for one character are told once. */
function withoutRepeats(moments: Result[]): Result[] {
  return moments.filter(({ entry }, i) => {
    const next = moments[i + 1]?.entry;
    return !(next && isLateMove(entry) && isLateMove(next) && entry.actor === next.actor);
  });
}

/** The latest results, with those of the seat's own characters before anyone else's. */
function mostImportant(table: Table, results: Result[]): Result[] {
  const isOwn = (result: Result) => participants(result).some((id) => table.seat.runs?.includes(id));
  const others = results.filter((result) => !isOwn(result));
  return [...others, ...results.filter(isOwn)].slice(-MAX_RESULTS);
}

/** What has happened after an entry, if anything has. */
export function missedAfter(table: Table, seq: number): Missed | undefined {
  const { entries, hasEarlier } = table.connection;
  const fresh = entries.value.filter((entry) => entry.seq > seq && !entry.undone);
  const results = recentResults(table).filter(({ entry }) => entry.seq > seq);
  let told = fresh.filter((entry, i) => isNews(entry) || leadsOn(entry, fresh[i + 1]));
  if (told.length + results.length === 0) told = fresh.filter(({ kind }) => !kind).slice(-MAX_PLAIN);
  const moments = [...mostImportant(table, results), ...told.map((entry) => ({ entry, effects: [] }))];
  if (moments.length === 0) return undefined;
  const startsLate = hasEarlier.value && (entries.value[0]?.seq ?? 0) > seq + 1;
  return {
    moments: withoutRepeats(moments.sort((a, b) => a.entry.seq - b.entry.seq)),
    isShortened: startsLate || results.length > MAX_RESULTS,
    hasWords: told.some(hasWords),
  };
}
