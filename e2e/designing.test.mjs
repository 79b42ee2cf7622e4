import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

test(
  "a power is built as a sentence and tried in a fight, and the way back loses nothing",
  withSession(async (session) => {
    const { page, dialog } = await session.open("Kit", SMALL_PHONE, `${session.server.url}#/homebrew/suits`);
    const press = (name) => page.getByRole("button", { name }).first().click();
    const menu = (name) => dialog.getByRole("combobox", { name, exact: true });
    await press("New class");
    await press("Add power");
    await dialog.getByLabel("Power’s name").fill("Stun");
    assert.doesNotMatch(await menu("What it does").textContent(), /take the attack/);
    await menu("Cost in cards").focus();
    await menu("Cost in cards").selectOption({ label: "a pair" });
    await dialog.getByText("As an action, pay a pair: attack a foe.").first().waitFor();
    assert.ok(await menu("Cost in cards").evaluate((select) => select === document.activeElement), "the focus is lost");
    await menu("What it does").selectOption("hold");
    await dialog.getByText("make a foe miss their next attack").first().waitFor();

    await press("Try it");
    await press(/^Stun$/);
    await press(/^Stun with/);
    await page.getByText("Held").first().waitFor();
    await press("Back to the editor");
    assert.equal(await dialog.getByLabel("Power’s name").inputValue(), "Stun");
    assert.equal(await menu("Cost in cards").inputValue(), "2 rank");
  }),
);
