import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { evening, until } from "./support/evening.mjs";
import { Relay } from "./support/relay.mjs";

/** A GM at the server, and a player who comes through a load balancer, with a clock that the test can wind on. */
async function table(it, t) {
  const relay = await Relay.start(t, it.server);
  const gm = await it.host("Four Suits");
  const bran = await it.open("Bran", PHONE, "about:blank");
  const { page } = bran;
  await page.clock.install();
  await page.goto(it.invite.replace(it.server.url, relay.url));
  await it.sitDown(bran, "Bran", "Priest");
  const seen = { looks: 0, reloads: 0 };
  page.on("request", (request) => {
    if (request.isNavigationRequest()) seen.reloads++;
    else if (request.url() === relay.url) seen.looks++;
  });
  // This makes it look at once, and forget that it was touched. A jump of the clock would also reopen a stalled socket.
  const wake = () => page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange"))).catch(() => {});
  return {
    relay,
    gm,
    bran,
    seen,
    /** Lets the page look for a version more often than it takes to decide on one. */
    async linger() {
      const enough = seen.looks + 20;
      await until("the page to look", () => seen.looks >= enough, wake, 2000);
    },
    /** With no prompting, but for time that passes. */
    async upgraded(version) {
      const script = page.locator(`script[src^="assets/${version}main-"]`);
      const wait = () => page.clock.fastForward(3000).catch(() => {});
      await until(`version ${version}`, () => script.count().catch(() => 0), wait, 2000);
      await bran.sees("Deckhand has been updated.");
      await bran.seated();
    },
  };
}

test(
  "a page reloads for a new version once no move and no typing would be lost",
  evening(async (it, t) => {
    const { relay, gm, bran, seen, linger, upgraded } = await table(it, t);
    await bran.press("Log and chat");
    await bran.page.getByRole("textbox", { name: "Message" }).fill("Half a thou");
    relay.version = () => "next";
    await linger();
    assert.equal(seen.reloads, 0, "while typing");

    relay.version = () => "";
    await bran.choose("Close");
    await gm.press("Persuasion", gm.group("Bran"));
    await gm.press("8", gm.group("Difficulty"));
    await bran.pickCard((await bran.screen()).playable[0]);
    relay.stall();
    await bran.controls.locator(".actions .btn--go").click();
    relay.version = () => "next";
    await linger();
    assert.equal(seen.reloads, 0, "with a move unanswered");

    relay.cut();
    await upgraded("next");
    const checks = async () => (await gm.story()).filter((entry) => /Bran (passes|fails) the persuasion/.test(entry));
    await gm.sees(/Bran (passes|fails) the persuasion/, gm.log);
    assert.equal((await checks()).length, 1);
    await bran.press("Log and chat");
    assert.equal(await bran.page.getByRole("textbox", { name: "Message" }).inputValue(), "Half a thou");
    assert.equal(seen.reloads, 1);
  }),
);

test(
  "nodes of two versions cause no loop of reloads, and going back to the old one works",
  evening(async (it, t) => {
    const { relay, bran, seen, linger, upgraded } = await table(it, t);
    let turn = 0;
    relay.version = () => (turn++ % 3 ? "next" : "");
    await linger();
    assert.equal(seen.reloads, 0, "while the nodes disagree");

    // The worst luck: an old node comes back just as the page reloads, and answers all but the first request.
    relay.version = ({ headers }) => (seen.reloads === 0 || headers["sec-fetch-mode"] === "navigate" ? "next" : "");
    await upgraded("next");
    await linger();
    assert.equal(seen.reloads, 1, "so soon after the last");

    relay.version = () => "";
    await bran.page.clock.fastForward("05:00");
    await upgraded("");
    assert.equal(seen.reloads, 2);
  }),
);

test(
  "words in a field of the table, or on the join page, put off a reload",
  evening(async (it, t) => {
    const relay = await Relay.start(t, it.server);
    const gm = await it.open("GM", undefined, relay.url);
    await gm.press("Host a table");
    await it.readInvite(gm);
    const odo = await it.open("Odo", PHONE, it.invite.replace(it.server.url, relay.url));
    const fields = [
      gm.page.getByRole("textbox", { name: "Who, and how many" }),
      odo.page.getByRole("textbox", { name: "Your hero’s name" }),
    ];
    for (const field of fields) await field.fill("Odo");
    relay.version = () => "next";
    for (const field of fields) {
      const page = field.page();
      await page.clock.setFixedTime(Date.now() + 60_000);
      let looks = 0;
      page.on("request", () => looks++);
      const wake = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await until("the page to look", () => looks > 20, wake, 2000);
      assert.equal(await field.inputValue(), "Odo");
    }
    await odo.press("Deal me in");
    await odo.sees("Deckhand has been updated.");
    await odo.controls.getByText("Odo", { exact: true }).waitFor();
  }),
);
