// How much entry a fight with real cards takes on one device. It prints the figures that docs/real-cards.md quotes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP } from "../support/browser.mjs";
import { startFight } from "../support/fight.mjs";
import { hostWithRealCards, TABLET, viewOf } from "../support/real-cards.mjs";
import { Scribe } from "../support/real-rounds.mjs";
import { withSession } from "../support/session.mjs";

const ROUNDS = 5;
const MAX_SECONDS_A_ROUND = 45;
const PACES = [
  { means: "taps", device: TABLET, seconds: 0.7 },
  { means: "keys", device: LAPTOP, seconds: 0.3 },
];
const FIGHTS = [
  { game: "Four Suits", classes: ["Warrior", "Rogue", "Mage", "Priest"], foes: "3 bog ogres" },
  { game: "Showdown", classes: ["Fighter", "Thief", "Priest", "Wizard"], foes: "3 bandits" },
];

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** The first round of a new fight, so that all four heroes and all three opponents begin it. */
async function firstRound(session, { game, classes, foes }, { means, device }, number) {
  const heroes = classes.map((className) => [`The ${className}`, className]);
  const gm = await hostWithRealCards(session, game, device, heroes);
  const scribe = new Scribe(gm, means, number);
  // Showdown begins with a flip for the trump.
  while (viewOf(gm).answer) await scribe.step();
  await gm.enter("Who, and how many", foes);
  await startFight(gm);
  const round = await scribe.playRound();
  await session.leave(gm);
  return round;
}

for (const fight of FIGHTS) {
  for (const pace of PACES) {
    test(
      `${fight.game}: a round of four heroes against three opponents is entered by ${pace.means} in time`,
      withSession(async (session, t) => {
        const rounds = [];
        for (let i = 0; i < ROUNDS; i++) rounds.push(await firstRound(session, fight, pace, i));
        const counts = rounds.map((round) => round[pace.means]);
        const seconds = mean(counts) * pace.seconds;
        t.diagnostic(`${pace.means} a round: ${counts.join(", ")}; mean ${mean(counts).toFixed(1)}`);
        t.diagnostic(`${seconds.toFixed(1)} s at ${pace.seconds} s each`);
        t.diagnostic(`The script took ${mean(rounds.map((round) => round.seconds)).toFixed(1)} s a round`);
        assert.ok(seconds < MAX_SECONDS_A_ROUND, `A round takes ${seconds.toFixed(1)} s`);
      }),
    );
  }
}
