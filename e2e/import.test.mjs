import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { LAPTOP } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

const CYRILLIC = new URL("../internal/pack/spreadsheet/testdata/sheets/encoding-1251.csv", import.meta.url);

test(
  "a sheet is read in another encoding, and imported without its faulty row",
  withSession(async (session) => {
    const gm = await session.open("GM", LAPTOP);
    await gm.page.getByRole("link", { name: "Homebrew" }).click();
    await gm.press("Monsters");
    await gm.press("Import a spreadsheet");
    const buffer = Buffer.concat([await readFile(CYRILLIC), Buffer.from("Shifting Thing;6;depends\n")]);
    await gm.dialog.getByLabel("Choose a file").setInputFiles({ name: "marsh.csv", mimeType: "text/csv", buffer });
    await gm.dialog.getByLabel("Encoding").selectOption("windows-1251");
    await gm.sees("Болотник", gm.dialog);
    await gm.sees("Row 4: hits", gm.dialog);
    await gm.choose("Import the other 2");
    await gm.sees("Леший", gm.page.getByRole("region", { name: "In this pack", exact: true }));
  }),
);
