import assert from "node:assert/strict";
import { test } from "node:test";
import { withSession } from "./support/session.mjs";

/** The words of the pages, once the dialog is ready to print them. */
async function printed(seat) {
  await seat.dialog.getByRole("button", { name: "Print", exact: true, disabled: false }).waitFor();
  return seat.page.locator(".printed").textContent();
}

test(
  "the GM prints every scene of an adventure with its opponents, and a player only the party's cards",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const mira = await session.join("Mira", "Mage");
    await gm.press("Binder");
    await gm.choose("Bring an adventure", "Run it by hand", "Close");
    await gm.menu("Print");
    assert.doesNotMatch(await printed(gm), /For the GM\./, "the GM's pages must be asked for");
    for (const name of ["Your scenes", "The opponents"])
      await gm.dialog.getByRole("checkbox", { name: new RegExp(`^${name}`) }).check();
    assert.match(await printed(gm), /For the GM\..*Toughness \d+ · \d+ of \d+ hits? left/s);
    const { total } = gm.traffic.frames.findLast(({ message }) => message.reply?.total).message.reply;
    assert.equal(await gm.page.locator(".printed__scene").count(), total);

    await mira.menu("Print");
    assert.doesNotMatch(await printed(mira), /For the GM|Opponents/);
    assert.equal(await mira.dialog.getByRole("checkbox").count(), 3);
    const scrying = mira.page.locator(".power-card", { hasText: "Scrying" });
    assert.match(await scrying.textContent(), /Cost: An action and a card.*Once a session/);
    assert.equal(await scrying.locator("i").count(), 1, "a box to tick");
  }),
);
