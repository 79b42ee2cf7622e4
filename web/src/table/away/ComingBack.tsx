import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection";
import { type Table, useTable } from "../context";
import { openRecapAfterBreak } from "../log/JournalDialog";
import { findAbsence, keepBookmark } from "./bookmark";
import { type Missed, missedAfter } from "./missed";
import { Replay } from "./Replay";

/** Someone has not been away if they reload within the first of these, or look back at a page within the second. */
const QUICK_RELOAD_MS = 5000;
const GLANCE_MS = 30_000;

/** The connections that have been on the screen. A shared device goes back and forth between several. */
const shown = new WeakSet<Connection>();

/** The shortest absence that earns a replay when a seat comes on the screen. */
function shortestAbsence(connection: Connection): number {
  if (shown.has(connection)) return GLANCE_MS;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" ? QUICK_RELOAD_MS : 0;
}

async function findMissed(table: Table, shortest: number): Promise<Missed | undefined> {
  const absence = await findAbsence(table);
  return absence && absence.away >= shortest ? missedAfter(table, absence.seq) : undefined;
}

/** Replays what a seat has missed when it comes back: to a new page, or to one that was out of sight. */
export function ComingBack() {
  const table = useTable();
  const [missed, setMissed] = useState<Missed>();
  useEffect(() => {
    if (table.seat.display) return;
    async function welcome(shortest: number): Promise<boolean> {
      const found = await findMissed(table, shortest);
      if (found) setMissed(found);
      return !!found;
    }
    function onShow() {
      if (!document.hidden) void welcome(GLANCE_MS);
    }
    void welcome(shortestAbsence(table.connection)).then(async (replays) => {
      if (!replays) await openRecapAfterBreak(table);
    });
    shown.add(table.connection);
    const stopKeeping = keepBookmark(table);
    document.addEventListener("visibilitychange", onShow);
    return () => {
      stopKeeping();
      document.removeEventListener("visibilitychange", onShow);
    };
  }, []);
  if (!missed) return null;
  return <Replay key={missed.moments[0]?.entry.seq} missed={missed} onClose={() => setMissed(undefined)} />;
}
