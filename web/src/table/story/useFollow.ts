import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../wire.gen";
import type { Connection } from "../connection";
import { type Table, useTable } from "../context";
import { isTold, sceneHeading } from "./sceneEntries";

/** The room that is left above an entry that is scrolled to, in pixels. */
const GAP_PX = 8;

/** The last entry that each seat has had on its page. It outlasts a fight, during which the story is off the screen. */
const lastShown = new WeakMap<Connection, number>();

/** Whether an entry is only someone else's upkeep or the GM's housekeeping, which never moves the page. */
function isRoutine(table: Table, entry: Entry): boolean {
  const isOwn = entry.actor !== undefined && !!table.role(entry.actor);
  return (!!entry.routine && !isOwn) || entry.tag?.text === "Override";
}

/** Whether an entry is to be seen at once, even by someone who is still reading: an answer, or a person's result. */
function isUrgent(table: Table, entry: Entry): boolean {
  if (isTold(entry)) return entry.kind !== "post";
  return !table.isBot(entry.actor ?? 0);
}

/**
 * Scrolls the story's box for its reader. A new scene is read from its top. An addition is brought into view if it is
 * urgent, or if the reader has turned to something else since the page last moved, as they do to make a choice.
 */
export function useFollow(box: RefObject<HTMLElement | null>, entries: Entry[]): void {
  const table = useTable();
  const heading = sceneHeading(table.connection.entries.value)?.seq ?? 0;
  const latest = entries.at(-1)?.seq ?? heading;
  const hasLookedAway = useRef(true);

  useEffect(() => {
    const note = ({ target }: Event) => {
      hasLookedAway.current = !box.current?.contains(target as Node);
    };
    const listeners = new AbortController();
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, note, { capture: true, passive: true, signal: listeners.signal });
    return () => listeners.abort();
  }, []);

  useLayoutEffect(() => {
    const shown = lastShown.get(table.connection);
    lastShown.set(table.connection, latest);
    const page = box.current;
    if (!page) return;
    const elementOf = (entry?: Entry) => page.querySelector<HTMLElement>(`[data-seq="${entry?.seq}"]`);
    const scrollTo = (entry?: Entry) => page.scrollTo(0, (elementOf(entry)?.offsetTop ?? 0) - GAP_PX);
    const notable = entries.filter((entry) => !isRoutine(table, entry));
    const fresh = notable.filter(({ seq }) => seq > (shown ?? 0));

    if (shown === undefined) {
      // Someone who has just arrived is taken to the latest addition, unless the scene has only begun.
      scrollTo(notable.length > 2 ? notable.at(-1) : undefined);
      hasLookedAway.current = false;
    } else if (shown < heading) {
      scrollTo(undefined);
      hasLookedAway.current = false;
    } else if (fresh.length > 0) {
      const target = hasLookedAway.current ? fresh[0] : fresh.find((entry) => isUrgent(table, entry));
      if (target) scrollTo(target);
    }
  }, [latest, heading]);
}
