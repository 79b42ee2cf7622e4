// Whole fights at a table that the page made, in which everyone taps only the gold button.
import { repeatUntil } from "./loops.mjs";

const MAX_TAPS = 1500;

export const FIGHTS = [
  { game: "Four Suits", classes: ["Warrior", "Rogue", "Mage", "Priest"], foes: "3 bog ogres" },
  { game: "Showdown", classes: ["Fighter", "Thief", "Priest", "Wizard"], foes: "4 bandits" },
];

export async function seatHeroes(session, classes, device) {
  const heroes = [];
  for (const className of classes) heroes.push(await session.join(`The ${className}`, className, device));
  return heroes;
}

export async function startFight(gm) {
  await gm.press("Start the fight", gm.prompt);
  // Showdown asks for the order of turns.
  if (await gm.dialog.isVisible()) await gm.choose("Start the fight");
}

/** Plays until the GM has ended the fight. Whoever the table waits for taps, and the GM only when no player can. */
export async function fightByGoldButton(session, gm, heroes) {
  let ended = false;
  async function tapNext() {
    const { seat = gm } = await session.nextToMove(heroes);
    ended = seat === gm && /^End (the )?fight/.test(await gm.goldButton.textContent());
    await seat.tapGold();
  }
  await repeatUntil("the fight to end", () => ended, tapNext, MAX_TAPS);
}
