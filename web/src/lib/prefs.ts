import { effect, signal } from "@preact/signals";
import { load, save } from "./stored";

/** Settings of this browser, as opposed to those of a table. */
export interface Prefs {
  light?: boolean;
  fourColours?: boolean;
  chime?: boolean;
}

export const prefs = signal(load<Prefs>("localStorage", "prefs", {}));

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = prefs.value.light ? "light" : "dark";
  dataset.suits = prefs.value.fourColours ? "four" : "two";
  save("localStorage", "prefs", prefs.value);
});

const laptop = matchMedia("(min-width: 960px)");

/** Whether there is room for the laptop layout. */
export const wide = signal(laptop.matches);

laptop.addEventListener("change", () => {
  wide.value = laptop.matches;
});
