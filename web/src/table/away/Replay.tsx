import { useEffect, useRef, useState } from "preact/hooks";
import { classNames } from "../../art";
import { isMotionReduced } from "../../lib/screen";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ComparisonView } from "../board/ComparisonView";
import type { Result } from "../board/results";
import { useTable } from "../context";
import { LogRow } from "../log/LogRow";
import { isLateMove, type Missed } from "./missed";

/** The moments share this time, and none takes longer than the next. */
const RUN_MS = 5000;
const LONGEST_MS = 1100;

/** The last moment stays for this long. */
const LINGER_MS = 1800;

/** With no motion, nothing scrolls, so a replay of more moments than this waits for its reader. */
const MAX_AT_A_GLANCE = 3;

/** The dialog then stays, unseen, so that a late tap on Skip cannot press the gold button beneath it. */
const FADE_MS = 500;

/**
 * Shows what a seat missed, one moment after another, and then closes. It waits for a tap instead if there are words
 * to read, or if the reader takes hold of it.
 */
export function Replay({ missed, onClose }: { missed: Missed; onClose: () => void }) {
  const { moments, isShortened, hasWords } = missed;
  const { awaited } = useTable();
  const [isHeld, setHeld] = useState(false);
  const [played, setPlayed] = useState(0);
  const [isFading, setFading] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const isOver = played >= moments.length - 1;
  const waits = hasWords || isHeld || (isMotionReduced() && moments.length > MAX_AT_A_GLANCE);
  const showsAll = isHeld || isMotionReduced();

  useEffect(() => {
    if (isHeld || (isOver && waits)) return;
    if (!waits && !showsAll) list.current?.children[played]?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    const timer = isOver
      ? setTimeout(() => setFading(true), LINGER_MS)
      : setTimeout(() => setPlayed(played + 1), Math.min(LONGEST_MS, RUN_MS / moments.length));
    return () => clearTimeout(timer);
  }, [played, isHeld]);
  useEffect(() => {
    if (!isFading) return;
    const timer = setTimeout(onClose, FADE_MS);
    return () => clearTimeout(timer);
  }, [isFading]);

  const hold = () => setHeld(true);
  const wayOn = awaited.length > 0 ? "To your move" : "To the table";
  const button = (
    <div class="missed__foot">
      <Button primary onClick={onClose}>
        {waits ? wayOn : "Skip"}
      </Button>
    </div>
  );
  return (
    <Dialog title="Since you were here" onClose={onClose} banner={button}>
      {isShortened && <p class="small muted">In short. The log has it all.</p>}
      <div ref={list} class={classNames("missed", isFading && "missed--fading")} onPointerDown={hold} onWheel={hold}>
        {moments.map((moment, i) => (
          <Moment key={moment.entry.seq} moment={moment} isToCome={i > played && !showsAll} />
        ))}
      </div>
    </Dialog>
  );
}

function Moment({ moment: { entry, effects }, isToCome }: { moment: Result; isToCome: boolean }) {
  const table = useTable();
  const wasMadeForYou = isLateMove(entry) && table.seatOf(entry.actor ?? 0) === table.seat;
  return (
    <div
      class={classNames(
        "missed__moment",
        isToCome && "missed__moment--to-come",
        wasMadeForYou && "missed__moment--yours",
        entry.clash && "result-detail",
      )}
    >
      {entry.clash && <ComparisonView comparison={{ ...entry.clash, tag: undefined }} />}
      <LogRow entry={{ ...entry, rules: undefined, lines: entry.clash ? undefined : entry.lines }} />
      {effects.map((effect) => (
        <LogRow key={effect.seq} entry={{ ...effect, rules: undefined, lines: undefined }} />
      ))}
    </div>
  );
}
