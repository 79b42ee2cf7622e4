// Whole fights with whatever cards the seed gives, in which everyone does what their page suggests.
import { test } from "node:test";
import { LeakCheck } from "../support/leaks.mjs";
import { repeatUntil } from "../support/loops.mjs";
import { withSession } from "../support/session.mjs";

const MAX_STEPS = 1500;

const FIGHTS = [
  { game: "Four Suits", classes: ["Warrior", "Rogue", "Mage", "Priest"], foes: "2 bog ogres" },
  { game: "Showdown", classes: ["Fighter", "Thief", "Priest", "Wizard"], foes: "3 bandits" },
];

for (const { game, classes, foes } of FIGHTS) {
  test(
    `${game}: a fight with random cards is played to its end, and no card leaks`,
    withSession(async (session) => {
      const gm = await session.host(game);
      const leaks = new LeakCheck(session, gm);
      const heroes = [];
      for (const className of classes) heroes.push(await session.join(`The ${className}`, className));
      await session.watch();
      await gm.enter("Who, and how many", foes);
      await gm.press("Start the fight", gm.prompt);
      if (game === "Showdown") await gm.choose("Start the fight");

      const isDecided = async () => {
        const standing = async (side) => {
          const tiles = await gm.group(side).getByRole("button").allTextContents();
          return tiles.some((text) => !/Dead|Defeated|Down/.test(text));
        };
        return !(await standing("Foes")) || !(await standing("Party"));
      };
      await repeatUntil("one side to fall", isDecided, () => step(session, gm, heroes), MAX_STEPS);
      await leaks.assertNone();
    }),
  );
}

async function step(session, gm, heroes) {
  const { seat, screen } = await session.nextToMove(heroes);
  // Behind a high Protection, heroes who cannot attack could last for ever.
  if (seat) return screen.title === "Raise Protection?" ? seat.decline() : seat.playSuggested();
  const { title, playing } = await gm.screen();
  if (playing) return gm.playSuggested();
  if (/can attack$/.test(title)) return gm.press("Attack", gm.controls);
  return gm.press(/^(Opponents’ turn|Next round)/, gm.prompt);
}
