import type { Attempt } from "../wire.gen";

export interface Line {
  /** Comes before the size of the hand. */
  label: string;
  attempt: Attempt & { size: number };
}

/** What the lab opens with, and the words for a game's shorthand. */
export interface Bench {
  party: string[];
  foes: string[];
  heroHint: string;
  foeHint: string;
  curves: string;
  curveRule: string;
  lines: Line[];
  largestHand: number;
}

export const BENCHES: Record<string, Bench> = {
  suits: {
    party: ["Warrior", "Rogue", "Mage", "Priest"],
    foes: ["Troll", "Troll", "Orc", "Orc", "Orc"],
    heroHint: "Class and Level, as in warrior:6",
    foeHint: "3 goblins, or toughness x hits: 9x4",
    curves: "Chance to pass a check by difficulty, playing the best card of a fresh hand.",
    curveRule: "S5",
    lines: [
      { label: "Trained, Level", attempt: { size: 8 } },
      { label: "Trained, Level", attempt: { size: 4 } },
      { label: "Untrained, Level", attempt: { size: 4, untrained: true } },
    ],
    largestHand: 20,
  },
  showdown: {
    party: ["Fighter", "Thief", "Priest", "Gunslinger"],
    foes: ["Captain Rusk", "Deputy", "Deputy", "Deputy", "Bandit"],
    heroHint: "Class, hand x health: thief:4x3",
    foeHint: "3 bandits, or hand x health: 3x2",
    curves: "Chance to pass a skill test by target, playing the best card of a fresh hand.",
    curveRule: "W16",
    lines: [5, 3, 2].map((size) => ({ label: "Hand of", attempt: { size } })),
    largestHand: 12,
  },
};

/** The first run is small enough to be there at once. */
export const DUELS = { small: 400, large: 10_000 };
export const FIGHTS = { small: 1_000, large: 50_000 };
