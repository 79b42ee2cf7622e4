// The gold button and the GM's controls, at a table where play moves on by itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startFight } from "./support/fight.mjs";
import { repeatUntil } from "./support/loops.mjs";
import { chosenOrder, setOrder } from "./support/orders.mjs";
import { withSession } from "./support/session.mjs";

const chosenCards = async (seat) => (await seat.screen()).cards.filter(({ chosen }) => chosen);

test(
  "Four Suits: a round goes by with few taps, and people can still choose otherwise",
  withSession(async (session, t) => {
    const gm = await session.host("Four Suits");
    // With no card of their own suit, neither hero has a trump flip.
    await session.server.reserveCards("9h 8h 7h 6h", "5d");
    await session.server.queueCards("9d 8d 7d 6d");
    const bran = await session.join("Bran", "Warrior");
    await session.server.queueCards("9h 8h 7h 6h");
    const hale = await session.join("Hale", "Warrior");
    const reason = bran.page.locator(".prompt__preview--reason");

    await t.test("the check dialog ticks nobody, and the GM overrules a result in one tap", async () => {
      await gm.press("Others, options");
      assert.equal(await gm.group("Who makes it?").getByRole("button", { pressed: true }).count(), 0);
      await gm.choose("Bran", "Might", "2");
      await gm.tap(gm.dialog.locator(".btn--primary"));
      await session.server.queueCards("5d");
      await bran.tapGold();
      await gm.assertLogged(/Bran passes/);
      await gm.press(/failure/, gm.prompt);
      await gm.assertLogged(/GM .*fail/);
    });

    await gm.enter("Who, and how many", "3 bog ogres");
    await startFight(gm);

    await t.test("the suggestion has a reason, which goes when the selection changes", async () => {
      await reason.waitFor();
      const [card] = await chosenCards(bran);
      await bran.pickCard(card);
      await reason.waitFor({ state: "detached" });
      await bran.pickCard(card);
      await reason.waitFor();
    });

    await t.test("with suggestions off nothing is selected, and a tap on a card picks the attack", async () => {
      await gm.menu("Table settings");
      const suggestions = gm.dialog.getByRole("checkbox", { name: /^Suggest moves/ });
      await gm.tap(suggestions);
      assert.deepEqual(await chosenCards(hale), []);
      await hale.pickCard({ index: 0 });
      assert.equal((await hale.screen()).mainButton, "Attack whom?");
      await hale.tap(hale.figure("Bog Ogre 3"));
      await gm.tap(suggestions);
      await gm.choose("Close");
    });

    await t.test("a tap on a foe picks the attack, whatever was selected, and a second opens their sheet", async () => {
      await hale.press("Discard", hale.group("What you can do"));
      await hale.tap(hale.figure("Bog Ogre 3"));
      assert.equal(await hale.figure("Bog Ogre 3").getAttribute("aria-pressed"), "true");
      assert.equal((await hale.screen()).moves.find(({ chosen }) => chosen).label, "Attack");
      await hale.tap(hale.figure("Bog Ogre 3"));
      await hale.sees("Bog Ogre 3", hale.dialog);
      await hale.choose("Close");
    });

    await t.test("an attack can leave the turn open", async () => {
      assert.match((await hale.screen()).mainButton, /end turn/);
      await hale.press("Keep my other action");
      assert.doesNotMatch((await hale.screen()).mainButton, /end turn/);
    });

    await t.test("the standing orders start quick, and can be changed", async () => {
      await bran.menu("Standing orders");
      assert.equal(await chosenOrder(bran, "Defending"), "best");
      await setOrder(bran, "Berserk Rage", "ask");
      await bran.choose("Close");
    });

    await t.test("a queued attack is in view, with no Done to replace it", async () => {
      await bran.tapGold();
      await bran.sees("Go berserk?", bran.prompt);
      await hale.tap(hale.mainButton);
      await hale.sees(/Queued: Attack/, hale.controls);
      assert.equal(await hale.button("Done", hale.controls).count(), 0);
      await hale.press("Cancel", hale.controls);
      await hale.button("Done", hale.controls).waitFor();
    });

    await t.test("Always answers the question, and shows in the standing orders", async () => {
      await bran.press("Always", bran.controls);
      assert.notEqual((await bran.screen()).title, "Go berserk?");
      await bran.menu("Standing orders");
      assert.equal(await chosenOrder(bran, "Berserk Rage"), "auto");
      await bran.choose("Close");
    });

    await t.test("a pause holds the half, and the GM then aims every monster in two taps", async () => {
      await gm.press("Pause");
      const allDone = async () => !(await session.nextToMove([bran, hale])).seat;
      await repeatUntil("the heroes to finish", allDone, async () =>
        (await session.nextToMove([bran, hale])).seat.decline(),
      );
      await gm.sees("Round 1 · heroes act");
      await gm.press("Resume");
      await gm.press("Hale", gm.group("All at"));
      await gm.tapGold();
      await gm.assertLogged(/Bog Ogre \d (hits|misses|attacks) Hale/);
      assert.ok(!(await gm.logEntries()).some((entry) => /Bog Ogre \d (hits|misses|attacks) Bran/.test(entry)));
    });
  }),
);
