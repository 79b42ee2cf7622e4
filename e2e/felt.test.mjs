// What the felt shows on the shortest phone. The soak has every size.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startFight } from "./support/fight.mjs";
import { layoutFaults, SHORTEST_PHONE } from "./support/layout.mjs";
import { withSession } from "./support/session.mjs";

test(
  "a test's result outlasts the draw and a reload, and twelve foes, the party and the prompt fit a short phone",
  withSession(async (session) => {
    const gm = await session.host("Showdown");
    const brand = await session.join("Brand", "Fighter");
    await session.join("Sybil", "Thief");
    const results = brand.page.getByRole("region", { name: "Results" });
    const verdict = /Brand (passes|fails) the test/;
    await brand.page.setViewportSize(SHORTEST_PHONE);
    await brand.page.emulateMedia({ reducedMotion: "no-preference" });

    await gm.press("Brand", gm.group("Who"));
    await gm.press("Routine");
    await brand.playSuggested();
    await results.locator(".result--playing").waitFor();
    await results.locator(".result:not(.result--playing)").waitFor();
    await gm.assertLogged(/Brand draws/);
    for (const seat of [brand, gm]) await seat.sees(verdict, seat.page.getByRole("region", { name: "Results" }));
    assert.equal(await results.locator(".card").count(), 2, "the card and the flip");

    await brand.page.reload();
    await brand.sees(verdict, results);
    assert.equal(await results.locator(".result--playing").count(), 0, "a reload plays nothing again");

    await gm.enter("Who, and how many", "12 bandits");
    await startFight(gm);
    await brand.tap(brand.figure("Bandit 12"));
    assert.equal(await brand.figure("Bandit 12").getAttribute("aria-pressed"), "true");
    assert.equal(await brand.group("Foes").getByRole("button").count(), 12);
    await brand.figure("Sybil").waitFor();
    assert.deepEqual(await layoutFaults(brand, "twelve foes", [SHORTEST_PHONE]), []);
  }),
);
