import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

test(
  "a table that keeps score settles an attack in one tap, and a tap takes a hit off or puts it back",
  withSession(async (session) => {
    const gm = await session.start("Four Suits", "We have real cards", PHONE);
    await gm.dialog.getByRole("textbox", { name: "A hero’s name" }).fill("Bran");
    await gm.choose("Warrior", "Start playing");
    await gm.press("Add foes");
    await gm.enter("Who, and how many", "bog ogre");
    await gm.press("Start the fight");
    const hits = gm.button("Take a hit off Bog Ogre");
    const assertHits = async (left) => assert.match(await hits.getAttribute("aria-label"), RegExp(`: ${left} of 6`));

    await gm.tap(hits);
    await assertHits(5);
    const { width, height } = await hits.boundingBox();
    assert.ok(Math.min(width, height) >= 44, "a finger fits");
    await gm.press("Give a hit back to Bog Ogre");
    await gm.tap(hits);
    await gm.press("Put it back");
    await assertHits(6);

    await gm.press("Keep score");
    await gm.press("Two hits", gm.group("Outcome"));
    await gm.page.getByRole("button", { name: "Take a hit off Bog Ogre: 4 of 6" }).waitFor();
    await gm.press("One damage", gm.group("Outcome"));
    await gm.sees(/draw/i, gm.page.locator(".instructions"));
    await gm.group("Outcome").getByRole("button", { name: "Four hits" }).waitFor();
  }),
);
