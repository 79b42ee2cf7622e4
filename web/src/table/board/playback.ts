import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { isMotionReduced } from "../../lib/screen";
import type { CharacterView } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { participants, type Result, recentResults } from "./results";

/** Results that come together share this time, within the limits for each that follow it. */
const RUN_MS = 4000;
const SHORTEST_MS = 600;
const LONGEST_MS = 1400;

/** The part of a result's time that passes before its verdict arrives. */
const VERDICT_AT = 0.5;

/** Shows new results one after another, however quickly they came. It never holds up a move. */
export interface Playback {
  /** The results that have had their turn, oldest first. The last may still be playing. */
  shown: Result[];
  playing?: Result;
  /** How long the playing result takes to reach its verdict, in milliseconds. */
  buildUp: number;
  /** Whether the playing result has reached its verdict. */
  landed: boolean;
  /** How many results wait for their turn. */
  queued: number;
  /** A character as they were before any result of theirs that has yet to land. */
  displayed: (character: CharacterView) => CharacterView;
  finish: () => void;
}

export const PlaybackContext = createContext<Playback | undefined>(undefined);

export function usePlayback(): Playback {
  const playback = useContext(PlaybackContext);
  if (!playback) throw new Error("This belongs inside a Felt.");
  return playback;
}

export function useNewPlayback(): Playback {
  const table = useTable();
  const results = recentResults(table);
  const lastSeq = table.connection.entries.value.at(-1)?.seq ?? 0;
  const [finishedSeq, setFinishedSeq] = useState(lastSeq);
  const [landedSeq, setLandedSeq] = useState(0);
  // Someone who has moved wants their own result next. Any that they did not wait for are in the trail.
  const seen = Math.max(finishedSeq, table.connection.historyEnd.value, table.connection.lastMove.value);
  const unseen = results.filter(({ entry }) => entry.seq > seen);
  const [playing, ...queued] = unseen;
  const seq = playing?.entry.seq;
  const duration = useDuration(seq, unseen.length);
  const buildUp = isMotionReduced() ? 0 : duration * VERDICT_AT;
  const landed = buildUp === 0 || landedSeq === seq;

  useEffect(() => {
    if (!seq) return;
    const verdict = setTimeout(() => setLandedSeq(seq), buildUp);
    const end = setTimeout(() => setFinishedSeq(seq), duration);
    return () => {
      clearTimeout(verdict);
      clearTimeout(end);
    };
  }, [seq]);

  const toLand = landed ? queued : unseen;
  return {
    shown: results.slice(0, results.length - queued.length),
    playing,
    buildUp,
    landed,
    queued: queued.length,
    displayed: useDisplayed(table, isMotionReduced() ? [] : toLand.flatMap(participants)),
    finish: () => setFinishedSeq(lastSeq),
  };
}

/** How long a result is shown. It is fixed when the result starts, by the longest that the queue has been. */
function useDuration(seq: number | undefined, unseen: number): number {
  const run = useRef({ seq, longest: 0, duration: LONGEST_MS }).current;
  run.longest = unseen === 0 ? 0 : Math.max(run.longest, unseen);
  if (run.seq !== seq) run.duration = Math.min(LONGEST_MS, Math.max(SHORTEST_MS, RUN_MS / run.longest));
  run.seq = seq;
  return run.duration;
}

function useDisplayed({ characters }: Table, delayed: number[]): Playback["displayed"] {
  const last = useRef(new Map<number, CharacterView>()).current;
  for (const character of characters) {
    if (!delayed.includes(character.id)) last.set(character.id, character);
  }
  return (character) => last.get(character.id) ?? character;
}
