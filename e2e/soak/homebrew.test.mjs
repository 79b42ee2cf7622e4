import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP } from "../support/browser.mjs";
import { repeatUntil } from "../support/loops.mjs";
import { highest } from "../support/seat.mjs";
import { withSession } from "../support/session.mjs";

const BESTIARY = "Marsh beasts\r\n\r\nBeast;Toughness;Wounds;Page\r\nMire Hound;2,0;400;4\r\n=Fée;6;2;9\r\n";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
const region = ({ page }, name) => page.getByRole("region", { name, exact: true });
const field = ({ dialog }, name) => dialog.getByLabel(name, { exact: true });

/** Asserts that axe-core finds nothing, in the open dialog if there is one, and that nothing scrolls sideways. */
async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations, overflows } = await page.evaluate(async () => ({
    ...(await window.axe.run(document.querySelector("dialog") ?? document, { resultTypes: ["violations"] })),
    overflows: [document.documentElement, ...document.querySelectorAll(".dialog__body")].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(!overflows, "the screen scrolls sideways");
}

async function download(seat, button, within) {
  const [saved] = await Promise.all([seat.page.waitForEvent("download"), seat.press(button, within)]);
  return readFile(await saved.path(), "utf8");
}

async function openLibrary(session) {
  const seat = await session.open("GM", LAPTOP);
  await seat.page.getByRole("link", { name: "Homebrew" }).click();
  return seat;
}

async function hostFromLibrary(session, gm) {
  await gm.page.getByRole("link", { name: "Deckhand" }).click();
  await gm.press("Host a table");
  await gm.seated();
  await session.readInvite(gm);
}

test(
  "a spell, a multi-class hero and a bestiary are made, fought with, and loaded on a second server",
  withSession(async (session) => {
    const gm = await openLibrary(session);
    await makeSpell(gm);
    await makeClass(gm);
    await importBestiary(gm);
    assert.match(await download(gm, "CSV", region(gm, "In this pack")), /^'=Fée,6,2/m);
    await gm.press("Details");
    await field(gm, "Author").fill("Zoë <b>");
    await field(gm, "Licence").fill("CC BY 4.0");
    await gm.choose("Save");
    await gm.sees("By Zoë <b> · CC BY 4.0");
    await assertAccessible(gm);
    const pack = await download(gm, "Download");

    await hostFromLibrary(session, gm);
    await fight(session, gm, await session.join("Wren", "Spellblade"));

    await session.switchServer();
    const second = await openLibrary(session);
    const load = (text) =>
      second.page.getByLabel("Load a pack file").setInputFiles({ ...file("pack.yaml", ""), buffer: Buffer.from(text) });
    await load(pack.replace("toughness", "toughnes").replace("hits: 2", "hits: 2.7"));
    await second.sees(/toughnes.*did you mean/, second.dialog);
    await second.sees(/2\.7/, second.dialog);
    await second.choose("Close");
    await load(pack);
    await second.sees("1 class, 2 monsters and 1 spell");
    assert.equal(await download(second, "Download"), pack);
  }),
);

async function makeSpell(gm) {
  await gm.press("Spells");
  await gm.press("Ember Dart");
  await field(gm, "Name").fill("Marsh Fire");
  await field(gm, "Difficulty").fill("21");
  await gm.sees("from 2 to 20", gm.dialog);
  await field(gm, "Difficulty").fill("2");
  await field(gm, "Attack bonus").selectOption("12");
  await gm.sees("Stronger than any built-in spell", region(gm, "Is it fair?"));
  await gm.choose("Save spell");
  await gm.sees("Marsh Fire", region(gm, "In this pack"));
}

async function makeClass(gm) {
  await gm.press("Classes");
  await gm.press("Warrior");
  await field(gm, "Name").fill("Spellblade");
  await gm.choose("Wizardry", "Marsh Fire", "Scrying");
  await gm.sees(/at most 6 abilities, not 7.*at most 2 specials, not 3/s, gm.dialog);
  await gm.choose("Close");
  await gm.press("Warrior");
  await gm.sees("as you left it", gm.dialog);
  await gm.choose("Riding", "Survival", "Tactics");
  await field(gm, "Abilities, in your own words").fill("marsh lore");
  await gm.sees(/wizardry, marsh lore/i, region(gm, "Preview"));
  await gm.sees("Spellblade", region(gm, "In a duel"));
  await assertAccessible(gm);
  await gm.choose("Save class");
  await gm.sees("Spellblade", region(gm, "In this pack"));
}

async function importBestiary(gm) {
  await gm.press("Monsters");
  await gm.press("Import a spreadsheet");
  await field(gm, "Or paste cells").fill("name\ttoughness\thits\nEel\t2.7\t1\nNewt\t3\t1\nnewt\t3\tmany");
  await gm.sees("Row 2: toughness", gm.dialog);
  await gm.sees("rows 3 and 4 have the same name", gm.dialog);
  await field(gm, "Choose a file").setInputFiles(file("bestiary.csv", BESTIARY));
  await field(gm, "Beast holds").selectOption("name");
  await field(gm, "Wounds holds").selectOption("hits");
  await gm.sees("Toughness 2, 400 hits", gm.dialog);
  await assertAccessible(gm);
  await gm.choose("Import 2 monsters");
  await gm.sees("=Fée", region(gm, "In this pack"));
}

async function fight(session, gm, wren) {
  await gm.enter("Who, and how many", "mire hound");
  await gm.press("Start the fight", gm.prompt);
  await wren.play({ move: "Marsh Fire", cards: highest });
  await repeatUntil(
    "the hound to attack",
    async () => /Mire Hound (hits|misses) Wren/.test(await gm.log.textContent()),
    async () => {
      const { seat } = await session.nextToMove([wren, gm]);
      if (seat === wren) await wren.playSuggested();
      else await gm.tapGold();
    },
  );
  await gm.sees(/Wren (casts Marsh Fire on Mire Hound|.* Mire Hound with Marsh Fire)/, gm.log);
}

test(
  "at a Showdown table a player proposes a class with a power, and the GM searches 5,000 opponents and takes an update",
  withSession(async (session) => {
    const gm = await session.host("Showdown");
    const kit = await session.join("Kit", "Thief");
    await kit.menu("Homebrew", "Thief");
    await field(kit, "Name").fill("Alchemist");
    await kit.choose("Add power");
    await field(kit, "Power’s name").last().fill("Smoke Bomb");
    await field(kit, "Cost in cards").last().selectOption({ label: "a card" });
    await kit.dialog.getByRole("combobox", { name: "What it does" }).last().selectOption("text");
    await kit.sees("The lab left out Smoke Bomb", kit.dialog);
    await assertAccessible(kit);
    await kit.choose("Ask the GM");
    await gm.sees("proposes the class “Alchemist”");
    await gm.press("Review");
    await field(gm, "Hand").fill("5");
    await gm.choose("Approve");
    await gm.sees("Kit is dealt in afresh, with the class Alchemist", gm.log);
    await session.settle(gm);
    assert.equal((await kit.hand()).length, 5);
    await kit.play({ move: "Smoke Bomb" });
    await gm.sees("Kit uses Smoke Bomb", gm.log);

    const rows = Array.from({ length: 5000 }, (_, i) => `Outlaw ${i + 1}th,3,2`);
    await gm.menu("Homebrew", "Opponents");
    await gm.page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "outlaws.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      ["name,hand,health", ...rows].join("\n"),
    );
    await gm.choose("Import 5,000 opponents");
    await gm.sees("1 class and 5,000 opponents", gm.dialog);
    await field(gm, "Search opponents").fill("4777");
    await gm.sees("Outlaw 4777th", gm.dialog);
    await assertAccessible(gm);
    await gm.choose("Close");
    await gm.press("Browse, balance");
    await gm.sees(/Show more of the other [45],\d{3}/, gm.dialog);
    await field(gm, "Who, and how many").fill("4777");
    await gm.choose("Outlaw 4777th", "Add Outlaw 4777th");
    await kit.figure("Outlaw 4777th").waitFor();

    const library = await session.reopen(gm, `${session.server.url}#/homebrew/showdown`);
    await library.press("Target chart");
    await library.press("Target chart", region(library, "Or start from a copy"));
    await field(library, "Called").first().fill("A doddle");
    await library.choose("Save chart");
    await library.sees("1 chart");
    assert.ok(!gm.traffic.includes("A doddle"), "the table is changed before the GM says so");
    await gm.menu("Homebrew", "Take the update");
    assert.ok(gm.traffic.includes("A doddle"));
  }),
);
