import assert from "node:assert/strict";
import { test } from "node:test";
import { withSession } from "../support/session.mjs";

const leftOf = async (locator) => (await locator.boundingBox()).x;

test(
  "typed words are read as they were meant, in either direction",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const noa = await session.join("נועה", "Warrior");
    const box = gm.page.getByRole("textbox", { name: "Who, and how many" });

    await box.fill("0 goblins");
    await gm.sees(/That adds nobody/);
    await box.fill("Two Headed Ogre");
    await gm.sees(/New, in no pack: Toughness 6, Hits 4/);
    await gm.press("More…");
    await gm.choose("Add an opponent");
    await gm.dialog.waitFor({ state: "detached" });
    assert.equal(await box.inputValue(), "", "what was added is not counted again");

    await gm.enter("Message", "＠Noah a secret");
    await gm.sees(/That was not sent/);
    await gm.enter("Message", "＠נועה　שלום, Noa!");
    const whisper = gm.log.locator(".bubble--whisper");
    await whisper.waitFor();
    assert.ok(await whisper.locator(".bubble__line").evaluate((line) => line.matches(":dir(rtl)")));
    assert.ok(!noa.traffic.includes("a secret"));

    await gm.enter("Who, and how many", "2 טרול");
    const trolls = gm.log
      .locator(".log-entry__head")
      .filter({ hasText: "טרול 1 and טרול 2" })
      .getByText("טרול", { exact: true });
    assert.ok((await leftOf(trolls.first())) < (await leftOf(trolls.last())), "the sentence runs from left to right");
  }),
);
