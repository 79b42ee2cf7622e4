import assert from "node:assert/strict";
import { test } from "node:test";
import { inviteTo, makeTable } from "../support/bestiary.mjs";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { withSession } from "../support/session.mjs";
import { SlowLink } from "../support/slow-link.mjs";

const searchBox = (seat, name) => seat.page.getByRole("searchbox", { name });

test(
  "the page waits for a message that is arriving slowly, even when the phone wakes",
  withSession(async (session, t) => {
    const { seat } = await makeTable(session.server, { monsters: 2000 });
    const link = await SlowLink.start(session.server, { kbits: 50_000, roundTripMs: 20 });
    t.after(() => link.close());
    const gm = await session.open("GM", LAPTOP, link.url + seat);
    await gm.press("Browse, balance");
    const more = gm.dialog.getByRole("button", { name: /^Show more of the other/ });
    const before = await more.textContent();
    // A page of monsters takes about 10 seconds at this speed.
    link.kbits = 20;
    await more.click();
    await gm.page.waitForTimeout(3000);
    await gm.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await more.filter({ hasNotText: before }).waitFor({ timeout: 90_000 });
    assert.equal(link.sockets, 1);
  }),
);

test(
  "every long list of a large library can be searched",
  withSession(async (session) => {
    const { url } = session.server;
    const made = await makeTable(session.server, { monsters: 2000, classes: 100, others: 500 });
    const { owner, seat } = made;
    const invite = await inviteTo(made, session.server, session.browser);
    const player = await session.open("Player", PHONE, url + invite);
    await searchBox(player, "Search the classes").fill("guild 99");
    await session.createHero(player, "Ann", "Guild 99");

    const gm = await session.open("GM", LAPTOP, url + seat);
    await gm.figure("Ann").click();
    await gm.choose("Give an item");
    await searchBox(gm, "Search: Item").fill("relic 499");
    await gm.choose("Relic 499", "Give an item");
    await player.page.getByText("Relic 499").first().waitFor({ state: "attached" });

    const maker = await session.open("Maker", LAPTOP, `${url}#/owner/${owner}`);
    await maker.page.waitForURL((address) => !address.hash.includes(owner));
    await maker.page.goto(`${url}#/homebrew/suits/large`);
    await maker.press("Monsters");
    await searchBox(maker, "Search monsters").fill("1999");
    await maker.sees("Beast 1999 of the Fen");

    await maker.page.goto(`${url}#/lab/suits`);
    const foe = maker.page.getByRole("textbox", { name: "Type a foe" });
    await foe.fill("2 beast 1999 of the fen");
    await foe.press("Enter");
    await maker.sees("Beast 1999 of the Fen × 2");
  }),
);
