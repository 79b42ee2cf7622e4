import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.mjs";
import { waitUntil } from "../support/loops.mjs";
import { Relay } from "../support/relay.mjs";
import { withSession } from "../support/session.mjs";

/** A call into a page is cut off when the page reloads, which is what these tests wait for. */
function ignoreReload(error) {
  if (!/context was destroyed/.test(error.message)) throw error;
}

/** A GM at the server, and a player who comes through a load balancer, with a clock that the test can wind on. */
async function setUp(session, t) {
  const relay = await Relay.start(t, session.server);
  const gm = await session.host("Four Suits");
  const bran = await session.open("Bran", PHONE, "about:blank");
  const { page } = bran;
  await page.clock.install();
  await page.goto(session.invite.replace(session.server.url, relay.url));
  await session.createHero(bran, "Bran", "Priest");
  const seen = { polls: 0, reloads: 0 };
  page.on("request", (request) => {
    if (request.isNavigationRequest()) seen.reloads++;
    else if (request.url() === relay.url) seen.polls++;
  });
  // This makes it poll at once, and forget that it was touched. A jump of the clock would also reopen a stalled socket.
  const wake = () => page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange"))).catch(ignoreReload);
  return {
    relay,
    gm,
    bran,
    seen,
    /** Lets the page poll for a version more often than it takes to decide on one. */
    async letPagePoll() {
      const enough = seen.polls + 20;
      await waitUntil("the page to poll", () => seen.polls >= enough, wake);
    },
    /** Only lets time pass, until the page has reloaded as a version. */
    async waitForVersion(version) {
      const script = page.locator(`script[src^="assets/${version}main-"]`);
      const wait = () => page.clock.fastForward(3000).catch(ignoreReload);
      await waitUntil(`version ${version}`, () => script.count().catch(ignoreReload), wait);
      await bran.sees("Deckhand has been updated.");
      await bran.seated();
    },
  };
}

test(
  "a page reloads for a new version once no move and no typing would be lost",
  withSession(async (session, t) => {
    const { relay, gm, bran, seen, letPagePoll, waitForVersion } = await setUp(session, t);
    await bran.press("Log and chat");
    await bran.page.getByRole("textbox", { name: "Message" }).fill("Half a thou");
    relay.version = () => "next";
    await letPagePoll();
    assert.equal(seen.reloads, 0, "while typing");

    relay.version = () => "";
    await bran.choose("Close");
    await gm.press("Persuasion", gm.group("Bran"));
    await gm.press("8", gm.group("Difficulty"));
    const [card] = (await bran.screen()).playable;
    if (!card.chosen) await bran.pickCard(card);
    relay.stall();
    await bran.mainButton.click();
    relay.version = () => "next";
    await letPagePoll();
    assert.equal(seen.reloads, 0, "with a move unanswered");

    relay.cut();
    await waitForVersion("next");
    const checks = async () =>
      (await gm.logEntries()).filter((entry) => /Bran (passes|fails) the persuasion/.test(entry));
    await gm.sees(/Bran (passes|fails) the persuasion/, gm.log);
    assert.equal((await checks()).length, 1);
    await bran.press("Log and chat");
    assert.equal(await bran.page.getByRole("textbox", { name: "Message" }).inputValue(), "Half a thou");
    assert.equal(seen.reloads, 1);
  }),
);

test(
  "nodes of two versions cause no loop of reloads, and going back to the old one works",
  withSession(async (session, t) => {
    const { relay, bran, seen, letPagePoll, waitForVersion } = await setUp(session, t);
    let turn = 0;
    relay.version = () => (turn++ % 3 ? "next" : "");
    await letPagePoll();
    assert.equal(seen.reloads, 0, "while the nodes disagree");

    // The worst luck: an old node comes back just as the page reloads, and answers all but the first request.
    relay.version = ({ headers }) => (seen.reloads === 0 || headers["sec-fetch-mode"] === "navigate" ? "next" : "");
    await waitForVersion("next");
    await letPagePoll();
    assert.equal(seen.reloads, 1, "so soon after the last");

    relay.version = () => "";
    await bran.page.clock.fastForward("05:00");
    await waitForVersion("");
    assert.equal(seen.reloads, 2);
  }),
);

test(
  "words in a field of the table, or on the join page, put off a reload",
  withSession(async (session, t) => {
    const relay = await Relay.start(t, session.server);
    const gm = await session.open("GM", undefined, relay.url);
    await gm.press("Host a table");
    await session.readInvite(gm);
    const odo = await session.open("Odo", PHONE, session.invite.replace(session.server.url, relay.url));
    const fields = [
      gm.page.getByRole("textbox", { name: "Who, and how many" }),
      odo.page.getByRole("textbox", { name: "Your hero’s name" }),
    ];
    for (const field of fields) await field.fill("Odo");
    relay.version = () => "next";
    for (const field of fields) {
      const page = field.page();
      await page.clock.setFixedTime(Date.now() + 60_000);
      let polls = 0;
      page.on("request", () => polls++);
      const wake = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await waitUntil("the page to poll", () => polls > 20, wake);
      assert.equal(await field.inputValue(), "Odo");
    }
    await odo.press("Deal me in");
    await odo.sees("Deckhand has been updated.");
    await odo.controls.getByText("Odo", { exact: true }).waitFor();
  }),
);
