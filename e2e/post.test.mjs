// A table that plays a move a day, on the shortest phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { startFight } from "./support/fight.mjs";
import { assertInView, SHORTEST_PHONE } from "./support/layout.mjs";
import { repeatUntil } from "./support/loops.mjs";
import { chosenOrder } from "./support/orders.mjs";
import { withSession } from "./support/session.mjs";

test(
  "Showdown by post: a newcomer keeps a card and lays out a turn, which is played when it comes",
  withSession(async (session) => {
    const gm = await session.start("Showdown", "A move a day", LAPTOP);
    const { settings } = gm.traffic.frames.findLast(({ message }) => message.update).message.update.room;
    assert.deepEqual([settings.flow, settings.deadline], ["post", 2 * 24 * 60 * 60]);
    gm.ownHands = ["GM"];
    await session.readInvite(gm);
    const ann = await session.join("Ann", "Fighter");
    const bob = await session.join("Bob", "Fighter", { ...PHONE, viewport: SHORTEST_PHONE });

    const intro = bob.page.getByRole("note").filter({ hasText: "Deckhand defends" });
    await bob.press("Change", intro);
    assert.equal(await chosenOrder(bob, "When I am attacked"), "suggested");
    await bob.tap(bob.group("Keep a card for defence").getByRole("button").first());
    await bob.choose("Close");
    await bob.sees(/Keeps .* for defence/, bob.controls);
    assert.equal(await intro.count(), 0);

    await gm.enter("Who, and how many", "4 bandits");
    await startFight(gm);
    await assertInView(bob.goldButton);
    await bob.tap(bob.goldButton);
    await bob.sees(/Laid out:/, bob.controls);
    await bob.sees("That’s all for now", bob.prompt);
    const isRoundOver = async () => (await gm.logEntries()).some((entry) => entry.includes("Round 2"));
    await repeatUntil("the round to end", isRoundOver, () => ann.tapGold());
    await gm.assertLogged(/Bob (attacks|rests|uses)/);
  }),
);
