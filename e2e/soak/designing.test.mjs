import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP } from "../support/browser.mjs";
import { withSession } from "../support/session.mjs";

const region = ({ page }, name) => page.getByRole("region", { name, exact: true });
const field = ({ dialog }, name) => dialog.getByLabel(name, { exact: true });

test(
  "a player invents a class with a spell, tries it and proposes it, and the host finds it on a second device",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const kit = await session.join("Kit", "Rogue");
    await kit.menu("Homebrew", "Mage");
    await field(kit, "Name").fill("Witch");
    await kit.choose("Ember Dart", "Invent a spell");
    await field(kit, "Name").fill("Hex, Lesser");
    await kit.choose("Add to the class");
    await kit.sees("Hex, Lesser", region(kit, "Preview"));
    await kit.dialog.getByRole("button", { name: "Try it" }).click();
    await kit.page
      .getByRole("button", { name: /Hex, Lesser/ })
      .first()
      .waitFor();
    await kit.page.getByRole("button", { name: "Back to the editor" }).click();
    assert.equal(await field(kit, "Name").inputValue(), "Witch");
    await kit.choose("Ask the GM");
    await gm.press("Review");
    await region(gm, "Hex, Lesser").waitFor();
    await gm.choose("Approve");
    await gm.sees("Witch", gm.log);

    const pass = await gm.page.evaluate(() => JSON.parse(localStorage.getItem("deckhand.passes"))[0]);
    const second = await session.open("GM", LAPTOP, `${session.server.url}#/seat/${pass.table}/${pass.secret}`);
    await second.menu("Homebrew");
    await second.press("Witch", region(second, "In this pack"));
    await field(second, "Name").fill("Hedge Witch");
    await second.choose("Save class");
    await gm.menu("Homebrew");
    await gm.sees("Hedge Witch", region(gm, "In this pack"));
    assert.equal(await gm.dialog.getByText("In use").count(), 1);
  }),
);

test(
  "the lab uses the classes and monsters of the library",
  withSession(async (session) => {
    const gm = await session.open("GM", LAPTOP, `${session.server.url}#/homebrew/suits`);
    const text = `system: suits
classes: [{name: Reeve, trump: clubs, abilities: [melee]}]
monsters: [{name: Mire Hound, toughness: 6, hits: 3}]`;
    const file = { name: "marsh.yaml", mimeType: "text/plain", buffer: Buffer.from(text) };
    await gm.page.getByLabel("Load a pack file").setInputFiles(file);
    await gm.sees("1 class and 1 monster");
    await gm.page.getByRole("link", { name: "Balance lab" }).click();
    await gm.page.getByRole("rowheader", { name: "Reeve" }).first().waitFor();
    await gm.press("Add Reeve", gm.page.getByRole("form", { name: "The party" }));
    await gm.press("Add Mire Hound");
    await gm.page.getByRole("table", { name: "Each hero’s part" }).getByText("Reeve").waitFor();
    await gm.press("Replay the worst");
    await gm.sees("Mire Hound", gm.dialog);
  }),
);
