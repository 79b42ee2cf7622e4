import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { evening, pickHero, until } from "./support/evening.mjs";

const ESTIMATE = /^\D?\d+% the heroes win \(estimate\)$/;

const hurryBots = (seat) => seat.menu("Table settings", "Fast", "Close");

const foes = (seat) => seat.group("Foes").getByRole("button");

/** Waits for the bots to hand the move to this seat, or for something else to show. */
const nextCue = (seat, other) => seat.button("A hint").or(other).first().waitFor();

/** Makes the move that a hint suggests, and gives the hint's reason. */
async function takeHint(seat) {
  await seat.press("A hint");
  const move = seat.dialog.locator(".btn--go");
  await move.waitFor();
  const reason = await seat.dialog.getByRole("status").first().textContent();
  await seat.tap(move);
  await seat.dialog.waitFor({ state: "detached" });
  return reason;
}

test(
  "a hint gives a reason, and a move that plays",
  evening(async (it) => {
    const gm = await it.host("Four Suits");
    const bran = await it.join("Bran", "Warrior");
    await gm.tap(gm.group("Bran", gm.controls).getByRole("button").first());
    await gm.press("8", gm.group("Difficulty"));
    const told = await gm.story();

    assert.match(await takeHint(bran), /^\S+( \S+){2,}\.$/);
    assert.match((await gm.story()).slice(told.length).join("\n"), /Bran/);
  }),
);

const FIGHTS = [
  {
    game: "Four Suits",
    hero: "Warrior",
    async passToMonsters(gm, player) {
      await player.decline();
      await gm.press(/^Opponents. turn/, gm.prompt);
    },
  },
  {
    game: "Showdown",
    hero: "Fighter",
    async passToMonsters(gm, player) {
      await gm.choose("Start the fight");
      await player.decline();
    },
  },
];

for (const { game, hero, passToMonsters } of FIGHTS) {
  test(
    `${game}: the GM hands over the monsters, and bots attack`,
    evening(async (it) => {
      const gm = await it.host(game);
      const bran = await it.join("Bran", hero);
      await hurryBots(gm);
      await gm.enter("Who, and how many", "3 scarecrows");
      await gm.press("Run the monsters");
      await gm.button("Take the monsters back").waitFor();
      await gm.press("Start the fight", gm.prompt);
      await passToMonsters(gm, bran);

      // Bran only ever passes, so that the monsters live to strike.
      const attacked = bran.prompt.getByRole("heading", { name: /Scarecrow.* attacks? you/i });
      const struck = () => nextCue(bran, attacked).then(() => attacked.isVisible());
      await until("a monster to attack", struck, () => bran.decline());
      assert.equal((await gm.screen()).asked, false);
    }),
  );
}

test(
  "the GM sees the odds while typing, and has a fair fight proposed",
  evening(async (it) => {
    const gm = await it.host("Four Suits");
    await it.join("Bran", "Warrior");
    const field = gm.page.getByRole("textbox", { name: "Who, and how many" });
    await field.pressSequentially("3 goblins");
    await gm.sees(ESTIMATE);
    await gm.sees(/^About \d+ rounds? · \D?\d+% that a hero goes down$/);
    assert.equal(await foes(gm).count(), 0);

    await field.clear();
    await gm.press("Browse, balance");
    await gm.choose("fair");
    await gm.sees(ESTIMATE, gm.dialog);
    await gm.press("Add", gm.dialog.locator(".balancer"));
    await gm.dialog.waitFor({ state: "detached" });
    await foes(gm).first().waitFor();
    await gm.button("Start the fight", gm.prompt).waitFor();
  }),
);

test(
  "Showdown: a duel against a bot is fought to its end",
  evening(async (it) => {
    const sabine = await it.start("Showdown", "Duel a friend", PHONE);
    await pickHero(sabine.dialog, "Sabine", "Fighter");
    await sabine.choose("Deal me in", "Play a bot instead");
    await sabine.dialog.getByRole("radio", { name: /^Wizard/ }).check();
    await sabine.choose("Deal the bot in");
    await sabine.dialog.waitFor({ state: "detached" });
    await hurryBots(sabine);

    const verdict = sabine.prompt.getByRole("heading", { name: / wins?$/ });
    const over = () => nextCue(sabine, verdict).then(() => verdict.isVisible());
    await until("the duel to end", over, () => takeHint(sabine), 600);
    await sabine.press("Log and chat");
    await sabine.sees(/wins the duel/, sabine.dialog);
  }),
);
