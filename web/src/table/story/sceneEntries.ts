import type { Entry } from "../../wire.gen";

/** The entry that began the scene in play, if it has been loaded. */
export const sceneHeading = (all: Entry[]): Entry | undefined =>
  all.findLast(({ kind, undone }) => kind === "scene" && !undone);

/** Whether an entry is words of the story: a post, or an answer from the oracle or the GM. */
export const isTold = ({ kind }: Entry): boolean => kind === "post" || kind === "oracle" || kind === "answer";

const isResult = ({ kind, tag }: Entry): boolean => !kind && !!tag;

/** What has been told since the scene began, and the results of cards played. Of a fight, only the last is kept. */
export function sceneEntries(all: Entry[]): Entry[] {
  const start = sceneHeading(all)?.seq ?? 0;
  const entries = all.filter(({ seq, undone }) => seq > start && !undone);
  const lastEncounter = entries.findLastIndex(({ kind }) => kind === "encounter");
  const lastFightResult = entries.findLastIndex(
    (entry, i) => i < lastEncounter && isResult(entry) && (entry.clash || entry.lines),
  );
  const isKept = (i: number) => i > lastEncounter || i === lastFightResult;
  return entries.filter((entry, i) => isTold(entry) || (isResult(entry) && isKept(i)));
}
