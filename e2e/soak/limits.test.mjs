// What someone reads on their page when each of a public server's limits refuses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { repeatUntil } from "../support/loops.mjs";
import { Server } from "../support/server.mjs";
import { pickHero, withSession } from "../support/session.mjs";

const limited = (flags, play) => withSession(play, () => Server.start(...flags.split(" "), "--log-level", "error"));

for (const [flags, sentence] of [
  ["--max-connections 1", "This server is full: its limit on connections is 1."],
  ["--address-connections 1", "Your address has as many connections as this server allows: 1."],
]) {
  test(
    `${flags}: a player is told, and gets in when there is room`,
    limited(flags, async (session) => {
      const gm = await session.host("Four Suits");
      const bran = await session.open("Bran", PHONE, session.invite);
      await pickHero(bran.page, "Bran", "Warrior");
      await bran.button("Deal me in").click();
      await bran.sees(sentence);
      await session.leave(gm);
      await bran.seated();

      // Someone else takes the place while the player is offline.
      await bran.page.context().setOffline(true);
      await session.server.kill();
      await session.server.restart();
      await (await session.reopen(gm, gm.page.url())).seated();
      await bran.page.context().setOffline(false);
      await bran.sees(sentence);
      await session.server.kill();
      await bran.sees("Reconnecting… Your seat and cards are safe.");
    }),
  );
}

for (const [flags, sentence] of [
  [
    "--address-tables 1",
    "Your address has made as many tables and packs as this server allows: 1 an hour. Try again in",
  ],
  ["--max-tables 1", "This server has the 1 table that it allows."],
  ["--max-owner-tables 1", "You have the 1 table that this server allows each owner."],
  ["--max-storage 1B", "This server has filled the 1 B that it may store."],
]) {
  test(
    `${flags}: whoever makes a table is told`,
    limited(flags, async (session) => {
      const gm = await session.open("GM", PHONE);
      await gm.press("Host a table");
      await gm.seated();
      await gm.page.goBack();
      await gm.press("Host a table");
      await gm.sees(sentence);
    }),
  );
}

for (const [flags, sentence] of [
  ["--max-table-storage 1B", "This table has filled the 1 B that this server allows it."],
  ["--rate 0.1", "That is too many messages at once: the limit is 0.1 a second."],
]) {
  test(
    `${flags}: whoever speaks is told, and keeps their words`,
    limited(flags, async (session) => {
      const gm = await session.start("Four Suits", "Host a table");
      const told = gm.page.getByText(sentence);
      await repeatUntil(
        "a refusal",
        () => told.count(),
        () => gm.enter("Message", "Once upon a time"),
        5,
      );
      assert.equal(await gm.page.getByRole("textbox", { name: "Message" }).inputValue(), "Once upon a time");
    }),
  );
}

test(
  "--address-lab: the lab says when to come back",
  limited("--address-lab 1ms", async (session) => {
    // A run is charged once it has ended, and the address may go into debt once.
    for (const _ of [1, 2]) await (await fetch(`${session.server.url}api/lab/suits/fights`, { method: "POST" })).text();
    const designer = await session.open("Designer", LAPTOP, `${session.server.url}#/lab/suits`);
    await designer.sees(/Your address has used up its time in the lab.* Try again in \d+ minutes/);
  }),
);

test(
  "--address-rate: each screen says so, and carries on by itself",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const table = gm.page.url();
    const sentence = "Too many requests are coming from your address: this server takes 1 a second. Wait a moment.";
    // A real limit cannot be made to fall on one request in particular.
    for (const [url, refused, outcome] of [
      [session.server.url, "site", "Pick a game"],
      [session.server.url, "shelf", "you’re the GM"],
      [session.invite, "tables/*/lobby", "Deal me in"],
      [table, "games/suits/brief", "Invite your players"],
      [table, "tables/*/host", "Invite your players"],
    ]) {
      if (refused.endsWith("host")) await gm.page.evaluate(() => localStorage.removeItem("deckhand.passes"));
      const tab = await session.reopen(gm, "about:blank");
      const refusal = { status: 429, headers: { "Retry-After": "0.1" }, json: { error: sentence } };
      await tab.page.route(`**/api/${refused}`, (route) => route.fulfill(refusal));
      await tab.page.goto(url);
      await tab.sees(sentence);
      await tab.page.unrouteAll();
      await tab.sees(outcome);
      await session.leave(tab);
    }
  }),
);
