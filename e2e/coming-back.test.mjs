// What someone who has been away is shown: a replay of what they missed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";
import { SOAK_ONLY } from "./support/soak.mjs";

const REPLAY = "Since you were here";

/** Hides or shows a page as a phone's lock does, after moving its clock on. */
const setHidden = (page, hidden, later = 0) =>
  page.evaluate(
    ([value, ms]) => {
      const now = Date.now;
      Date.now = () => now() + ms;
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
    [hidden, later],
  );

test(
  "a player who comes back is shown what they missed, once",
  withSession(async (session) => {
    const gm = await session.host("Four Suits", { flow: "post", deadline: 172_800 });
    const bran = await session.join("Bran", "Warrior", PHONE);
    const [pass] = await bran.page.evaluate(() => JSON.parse(localStorage.getItem("deckhand.passes")));
    async function say(words) {
      await gm.page.getByPlaceholder(/^Narrate/).fill(words);
      await gm.press("Send");
    }

    await setHidden(bran.page, true);
    await say("The door creaks");
    await setHidden(bran.page, false, 3_600_000);
    await bran.sees("The door creaks", bran.dialog);
    await bran.choose("To the table");

    await session.leave(bran);
    await gm.sees("Away", gm.figure("Bran"));
    await say("A draught puts out the torch");
    const elsewhere = await session.open(
      "Bran",
      PHONE,
      new URL(`#/seat/${pass.table}/${pass.secret}`, gm.page.url()).href,
    );
    await elsewhere.sees(REPLAY);
    const replayed = await elsewhere.dialog.textContent();
    assert.match(replayed, /A draught puts out the torch/);
    assert.doesNotMatch(replayed, /The door creaks/);
    await elsewhere.choose("To the table");

    await elsewhere.page.reload();
    await elsewhere.seated();
    await elsewhere.menu();
    assert.equal(await elsewhere.page.getByText(REPLAY).count(), 0);
  }),
);

test(
  "a tab that stays hidden at a table by post counts as away, until it is shown",
  SOAK_ONLY,
  withSession(async (session) => {
    const gm = await session.host("Four Suits", { flow: "post" });
    const bran = await session.join("Bran", "Warrior", PHONE);
    await bran.page.clock.install();
    await setHidden(bran.page, true);
    await bran.page.clock.fastForward(61_000);
    await gm.sees("Away", gm.figure("Bran"));
    await setHidden(bran.page, false);
    await gm.figure("Bran").getByText("Away").waitFor({ state: "hidden" });
  }),
);
