import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { arrangeDuel, winDuel } from "./support/duel.mjs";
import { AS_WRITTEN, pickHero, withSession } from "./support/session.mjs";
import { soakUnlessFourSuits } from "./support/soak.mjs";

const ESTIMATE = /^\D?\d+% the heroes win \(estimate\)/;

const foes = (seat) => seat.group("Foes").locator(".tile");

/** Makes the move that a hint suggests, and gives the hint's reason. */
async function takeHint(seat) {
  await seat.press("A hint");
  const move = seat.dialog.locator(".btn--primary");
  await move.waitFor();
  const reason = await seat.dialog.getByRole("status").first().textContent();
  await seat.tap(move);
  await seat.dialog.waitFor({ state: "detached" });
  return reason;
}

test(
  "a hint gives a reason, and a move that plays",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const bran = await session.join("Bran", "Warrior");
    await gm.tap(gm.group("Bran", gm.controls).getByRole("button").first());
    await gm.press("8", gm.group("Difficulty"));
    const before = await gm.logEntries();

    assert.match(await takeHint(bran), /^\S+( \S+){2,}\.$/);
    assert.match((await gm.logEntries()).slice(before.length).join("\n"), /Bran/);
  }),
);

const FIGHTS = [
  {
    game: "Four Suits",
    hero: "Warrior",
    monstersCards: "",
    async passToMonsters(gm, player) {
      await player.decline();
      await gm.press(/^Opponents. turn/, gm.prompt);
    },
  },
  {
    game: "Showdown",
    hero: "Fighter",
    // With cards this good, a bot attacks rather than rests.
    monstersCards: "Ah As",
    async passToMonsters(gm, player) {
      await gm.choose("Start the fight");
      await player.press("Pass", player.controls);
    },
  },
];

for (const { game, hero, monstersCards, passToMonsters } of FIGHTS) {
  test(
    `${game}: the GM hands over the monsters, and bots attack`,
    soakUnlessFourSuits(game),
    withSession(async (session) => {
      await session.server.reserveCards(monstersCards);
      const gm = await session.host(game, AS_WRITTEN);
      const bran = await session.join("Bran", hero);
      await gm.menu("Table settings", "Fast", "Close");
      await session.server.queueCards(monstersCards);
      await gm.enter("Who, and how many", "3 scarecrows");
      await gm.press("Run the monsters");
      await gm.button("Take the monsters back").waitFor();
      await gm.press("Start the fight", gm.prompt);
      await passToMonsters(gm, bran);

      await bran.prompt.getByRole("heading", { name: /Scarecrow.* attacks? you/i }).waitFor();
      assert.equal((await gm.screen()).asked, false);
    }),
  );
}

test(
  "the GM sees the odds while typing, and has a fair fight proposed",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    await session.join("Bran", "Warrior");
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
  withSession(async (session) => {
    const sabine = await session.start("Showdown", "Duel a friend", PHONE, AS_WRITTEN);
    await pickHero(sabine.dialog, "Sabine", "Fighter");
    await sabine.choose("Deal me in", "Play a bot instead");
    await sabine.dialog.getByRole("radio", { name: /^Wizard/ }).check();
    await arrangeDuel(session.server);
    await sabine.choose("Deal the bot in");
    await sabine.dialog.waitFor({ state: "detached" });

    await winDuel(sabine, () => takeHint(sabine));
    await sabine.sees("You win", sabine.prompt);
    await sabine.press("Log and chat");
    await sabine.sees(/wins the duel/, sabine.dialog);
  }),
);
