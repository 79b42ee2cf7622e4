import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { LAPTOP } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

const keysIn = (page) =>
  page.evaluate(() => ["owners", "passes"].map((name) => JSON.parse(localStorage.getItem(`deckhand.${name}`))));

test(
  "a GM gets their table back after Safari clears its storage, and by deckhand link after losing everything",
  withSession(async (session) => {
    const gm = await session.start("Four Suits", "Host a table");
    const { page, tableId } = gm;
    await gm.press("Keep your owner link");
    const keys = await keysIn(page);
    const ownerLink = await gm.dialog.getByRole("textbox", { name: "Owner link" }).inputValue();
    assert.ok(ownerLink.endsWith(`#/owner/${keys[0][0]}`), ownerLink);

    await page.evaluate(async () => {
      const kept = async () => (await fetch("api/keys/backup", { method: "POST", body: "{}" })).json();
      while (!(await kept()).seats);
    });
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    await page.reload();
    await gm.button("Override").waitFor();
    assert.deepEqual(await keysIn(page), keys);

    // Storage that is whole waits for no cookie.
    await page.route("**/api/keys/backup", () => {});
    await page.reload();
    await gm.button("Override").waitFor();

    const lost = await session.open("GM", LAPTOP, page.url());
    await lost.sees(`deckhand link ${tableId}`);
    const { process, data } = session.server;
    const printed = execFileSync(process.spawnfile, ["link", "--data", data], {
      encoding: "utf8",
      env: { DECKHAND_SEED: "1" },
    });
    await lost.page.goto(/http\S+/.exec(printed)[0]);
    await lost.button("Override").waitFor();
    await lost.page.getByRole("link", { name: "Home" }).click();
    await lost.sees("you’re the GM");
  }),
);
