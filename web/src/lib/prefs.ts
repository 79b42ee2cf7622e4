import { effect, signal } from "@preact/signals";
import { load, save } from "./storage";

/** Settings of this browser, as opposed to those of a table. */
export interface Prefs {
  light?: boolean;
  fourColours?: boolean;
  chime?: boolean;
  muted?: boolean;
  noBuzz?: boolean;
  /** With real cards, the outcomes are shown in place of the pad that names cards. */
  keepsScore?: boolean;
}

export const prefs = signal(load<Prefs>("localStorage", "prefs", {}));

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = prefs.value.light ? "light" : "dark";
  dataset.suits = prefs.value.fourColours ? "four" : "two";
  save("localStorage", "prefs", prefs.value);
});
