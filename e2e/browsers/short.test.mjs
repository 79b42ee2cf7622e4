// The least that a player does on an iPhone, in Safari's engine. It holds for any deal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { waitFor } from "./page.mjs";
import { confirm, hand, Tour } from "./tour.mjs";

test("a player's evening in WebKit", async (t) => {
  const tour = await Tour.start(t, "WebKit");
  const { laptop, phone, proxy } = tour;

  await tour.step(t, "joins from an invite", async () => {
    await tour.host("Four Suits");
    await phone.checkLayout("join");
    await tour.join("Bran", "Warrior");
    assert.equal((await hand(phone)).length, 4);
  });

  await tour.step(t, "plays a card", async () => {
    const card = await tour.pickCardForCheck("Bran", "Might");
    await phone.checkLayout("check");
    await confirm(phone);
    await laptop.sees(/Bran (passes|fails) the might check/);
    await waitFor("the card to be replaced", async () => {
      const cards = await hand(phone);
      return cards.length === 4 && !cards.includes(card);
    });
  });

  await tour.step(t, "reloads, and has the same seat and hand", async () => {
    const before = await hand(phone);
    await phone.reload();
    assert.deepEqual(await hand(phone), before);
    await phone.find("button", "Bran Warrior");
  });

  await tour.step(t, "saves the story as a file", async () => {
    await phone.press("Menu", "The story so far", "Save as Markdown");
    assert.match(await phone.savedFile(".md"), /Bran (passes|fails) the might check/);
  });

  await t.test("an error or a CSP breach would have been noticed", async () => {
    await phone.driver.executeScript(() => {
      document.body.setAttribute("style", "color: red");
      setTimeout(() => document.querySelector("no-such-element").click());
    });
    await waitFor("both to be reported", () => proxy.errors.length === 2);
    assert.equal(proxy.errors.filter((message) => message.startsWith("CSP: style-src")).length, 1);
  });
});
