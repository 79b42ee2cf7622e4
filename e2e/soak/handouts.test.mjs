import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { withSession } from "../support/session.mjs";

const textOf = (seat) => seat.dialog.getByRole("textbox", { name: /^Text Markdown/ });

async function writeNew(seat, kind, title, text) {
  await seat.choose(`New ${kind}`);
  await seat.dialog.getByRole("textbox", { name: "Title" }).fill(title);
  await textOf(seat).fill(text);
  await seat.choose("Save");
}

async function leaveDraft(gm, title, text) {
  await gm.choose(`Edit ${title}`);
  await textOf(gm).fill(text);
  await gm.page.keyboard.press("Escape");
  await gm.press("Binder");
  await gm.choose("Handouts");
}

test(
  "a draft shares nothing, replaces no newer text, and outlasts its page",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const bran = await session.join("Bran", "Warrior");
    await bran.menu("Handouts and notes");
    await gm.press("Binder");
    await gm.choose("Handouts");
    await writeNew(gm, "handout", "Annals", "1347. The plague");
    await gm.choose("Share");
    assert.equal(await bran.dialog.locator("ol").getAttribute("start"), "1347");

    await leaveDraft(gm, "Annals", "The abbot did it");
    await gm.choose("Hide", "Edit Annals", "Save");
    await gm.sees("Hidden", gm.dialog.getByRole("listitem"));
    await bran.sees("Nothing here yet.");

    const other = await session.reopen(gm, gm.page.url());
    await other.press("Binder");
    await other.choose("Handouts");
    await leaveDraft(gm, "Annals", "From the first device");
    await other.choose("Edit Annals");
    await textOf(other).fill("From the second device");
    await other.choose("Save");
    await gm.choose("Edit Annals");
    assert.equal(await gm.dialog.getByLabel("Text, as saved").inputValue(), "From the second device");
    await gm.choose("Keep both");
    await gm.sees("Annals (copy)");
    for (const title of await gm.dialog.locator("summary").all()) await title.click();
    const pages = gm.dialog.getByRole("listitem");
    await gm.sees("From the second device", pages.first());
    await gm.sees("From the first device", pages.last());

    await leaveDraft(gm, "Annals", "Written too late");
    await other.choose("Edit Annals", "Delete", "Really delete?");
    await gm.sees("Your unsaved changes are still here.");
    await gm.tap(gm.dialog.getByRole("button", { name: "Edit Annals", exact: true }));
    await gm.sees("This page has been deleted on another device");
    await gm.choose("Save");
    await other.dialog.getByText("Annals", { exact: true }).click();
    await other.sees("Written too late", other.dialog);

    await bran.choose("Private notes");
    await writeNew(bran, "note", "Debts", "Six coins");
    const [download] = await Promise.all([bran.page.waitForEvent("download"), bran.choose("Save my notes")]);
    assert.equal(await readFile(await download.path(), "utf8"), "# Debts\n\nSix coins\n");
  }),
);
