// A table with real cards, run from one device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startFight } from "./support/fight.mjs";
import { assertAsked, drawn, hostWithRealCards, padOf, TABLET, tapCard, typeKeys } from "./support/real-cards.mjs";
import { withSession } from "./support/session.mjs";

const HEROES = [
  ["Bran", "Warrior"],
  ["Hale", "Warrior"],
];

test(
  "Four Suits: real cards are named by taps or keys, and a slip is put right",
  withSession(async (session, t) => {
    const gm = await hostWithRealCards(session, "Four Suits", TABLET, HEROES);
    await gm.sees(/Bran 4, Hale 4/);
    await gm.enter("Who, and how many", "2 bog ogres");
    await startFight(gm);

    await t.test("an attack with a trump flip takes six taps, with the choice of target", async () => {
      const before = gm.taps;
      await gm.tap(gm.figure("Bog Ogre 2"));
      await tapCard(gm, "9c");
      await gm.tap(gm.mainButton);
      await assertAsked(gm, /Bran: flip the top card/);
      await tapCard(gm, "2h");
      assert.equal(gm.taps - before, 6);
      await gm.assertLogged(/Bran .*Bog Ogre.*= 11/);
    });

    await t.test("one tap asks for the wrong card again", async () => {
      await gm.press("Wrong card?");
      await drawn(gm);
      await assertAsked(gm, /Bran: flip the top card/);
      await typeKeys(gm, "ah");
      await gm.assertLogged(/Bran .*Bog Ogre.*= 10/);
    });

    await t.test("chat keeps its keys, and keys that are typed ahead go to the next question", async () => {
      const chat = gm.page.getByRole("complementary").getByRole("textbox");
      await chat.pressSequentially("as");
      assert.equal(await chat.inputValue(), "as");
      await chat.blur();
      assert.equal(await gm.button("Take back the", padOf(gm)).count(), 0);
      await typeKeys(gm, ["k", "d", "Backspace", "1", "0", "c", "Enter", "a", "d"]);
      await gm.assertLogged(/Hale .*Bog Ogre.*= 11/);
    });
  }),
);
