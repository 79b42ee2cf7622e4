import { signal } from "@preact/signals";

const wideQuery = matchMedia("(min-width: 960px)");

/** Whether there is room for the laptop layout. */
export const isWideScreen = signal(wideQuery.matches);

wideQuery.addEventListener("change", () => {
  isWideScreen.value = wideQuery.matches;
});

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

export const isMotionReduced = (): boolean => reducedMotionQuery.matches;
