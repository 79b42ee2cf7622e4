import { signal } from "@preact/signals";

const wideQuery = matchMedia("(min-width: 960px)");

/** Whether there is room for the laptop layout. */
export const isWideScreen = signal(wideQuery.matches);

wideQuery.addEventListener("change", () => {
  isWideScreen.value = wideQuery.matches;
});
