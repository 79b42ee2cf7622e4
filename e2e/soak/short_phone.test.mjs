// Advice and answers that must stay in view on the shortest phone, however full its felt is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.mjs";
import { startFight } from "../support/fight.mjs";
import { assertInView, SHORTEST_PHONE } from "../support/layout.mjs";
import { repeatUntil } from "../support/loops.mjs";
import { named } from "../support/seat.mjs";
import { withSession } from "../support/session.mjs";

const SHORT_PHONE = { ...PHONE, viewport: SHORTEST_PHONE };

test(
  "among twelve foes, Scrying's question can be asked, and its answer shows once",
  withSession(async (session) => {
    const answer = "The Fen Hag sent them.";
    const gm = await session.host("Four Suits");
    await session.server.reserveCards("Ks 9s 8s 7s", "2c");
    await session.join("Bran", "Warrior");
    await session.server.queueCards("Ks 9s 8s 7s");
    const mage = await session.join("Ilyra", "Mage", SHORT_PHONE);
    await gm.enter("Who, and how many", "12 goblins");
    await startFight(gm);

    await session.server.queueCards("2c");
    await mage.play({ move: "Scrying", cards: named("Ks") });
    await assertInView(mage.button("Ask the GM"));
    await mage.press("Ask the GM");
    await mage.dialog.getByRole("textbox").fill("Who sent them?");
    await mage.tap(mage.dialog.locator(".btn--primary"));
    await gm.press("Answer Ilyra");
    await gm.dialog.getByRole("textbox").fill(answer);
    await gm.tap(gm.dialog.locator(".btn--primary"));

    await assertInView(mage.page.getByRole("main").getByText(answer));
    assert.equal(await mage.page.getByRole("main").getByText(answer).count(), 1);
  }),
);

test(
  "a hint says whether it agrees with the suggested move, and offers both when it does not",
  withSession(async (session) => {
    const seat = await session.start("Showdown", "Duel a friend", SHORT_PHONE);
    await session.createHero(seat, "Sabine", "Fighter");
    await seat.choose("Play a bot instead", "Deal the bot in");
    const seen = new Set();
    async function takeSuggestionFromHint() {
      if ((await seat.screen()).mainButton === "Rematch") {
        await seat.tap(seat.mainButton);
        return seat.choose("Rematch");
      }
      await seat.press("A hint");
      const note = await seat.dialog.getByText(/hint agrees|Here they differ/).textContent();
      const agrees = note.includes("agrees");
      const move = agrees ? seat.dialog.locator(".btn--primary") : seat.button("As suggested", seat.dialog);
      seen.add(agrees);
      await assertInView(move);
      await seat.tap(move);
      await seat.dialog.waitFor({ state: "detached" });
    }
    await repeatUntil("both kinds of hint", () => seen.size === 2, takeSuggestionFromHint);
  }),
);
