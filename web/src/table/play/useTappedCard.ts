import { useLayoutEffect, useRef, useState } from "preact/hooks";

const FRAME_MS = 16;

/**
 * Picking a card redraws much of the table, which takes a slow phone a while. So the card that was tapped is shown
 * first, and is picked a frame later, or at once if another press comes sooner.
 */
export function useTappedCard(onPick?: (key: string) => void): [string | undefined, (key: string) => void] {
  const [tapped, setTapped] = useState<string>();
  const latestPick = useRef(onPick);
  latestPick.current = onPick;
  useLayoutEffect(() => {
    if (tapped === undefined) return;
    const waiting = new AbortController();
    const pick = () => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      setTapped(undefined);
      latestPick.current?.(tapped);
    };
    requestAnimationFrame(() => setTimeout(pick, FRAME_MS));
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, pick, { capture: true, signal: waiting.signal });
    return () => waiting.abort();
  }, [tapped]);
  return [tapped, setTapped];
}
