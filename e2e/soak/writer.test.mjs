import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP } from "../support/browser.mjs";
import { withSession } from "../support/session.mjs";
import { Writer } from "../support/writer.mjs";

const SHORT_STORY = [
  { id: "gate", title: "Gate", text: "You have {Gold}.", change: { Gold: 1 }, next: "yard" },
  { id: "yard", title: "Yard", text: "Mud.", next: "hall" },
  {
    id: "hall",
    title: "Hall",
    choices: [
      { text: "Pay", "at-least": { Gold: 1 }, to: "end" },
      { text: "Run", to: "end" },
    ],
  },
  { id: "end", title: "End", text: "It is over.", ending: "won" },
];

/** Stores a story in a new browser's library, and opens it in the editor. */
async function openStory(session, scenes = SHORT_STORY) {
  const seat = await session.open("Writer", LAPTOP);
  const writer = new Writer(seat);
  await seat.page.getByRole("link", { name: "Write an adventure" }).click();
  await seat.sees("Write a new adventure");
  const id = "0123456789abcdef0123456789abcdef";
  const adventure = { system: "suits", name: "The Keep", counters: [{ name: "Gold" }], scenes };
  await writer.ask("adventures/save", { id, adventure });
  await seat.page.goto(`${session.server.url.replace(/#.*/, "")}#/write/suits/${id}`);
  await writer.saved();
  return { seat, writer };
}

test(
  "links and counters follow a new name, a deleted scene is bridged, and undo takes it all back",
  withSession(async (session) => {
    const { seat, writer } = await openStory(session);
    const before = await writer.stored();
    await writer.open("Hall");
    await writer.form.getByText("Delete, copy or change its id").click();
    await writer.type("Id", "great-hall");
    await writer.type("Id", "gate");
    await seat.sees("That id is taken.");
    await writer.open("Yard");
    await writer.form.getByText("Delete, copy or change its id").click();
    await writer.press("Delete scene");
    await writer.press("Story");
    await writer.type("Name", "Silver", writer.row("Counter 1"));

    const { adventure, faults } = await writer.stored();
    const [gate, hall] = adventure.scenes;
    assert.equal(faults, undefined);
    assert.deepEqual([gate.next, gate.text, gate.change], ["great-hall", "You have {Silver}.", { Silver: 1 }]);
    assert.deepEqual(hall.choices[0]["at-least"], { Silver: 1 });

    for (let i = 0; i < 3; i++) await seat.page.keyboard.press("Control+z");
    assert.deepEqual((await writer.stored()).adventure, before.adventure);
    await seat.page.keyboard.press("Control+Shift+z");
    assert.equal((await writer.stored()).adventure.scenes[2].id, "great-hall");
  }),
);

test(
  "the keyboard alone moves about the map and makes a scene, whose fault is shown",
  withSession(async (session) => {
    const { seat, writer } = await openStory(session);
    const { keyboard } = seat.page;
    await writer.box("Gate").focus();
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    assert.equal(await writer.field("Title").inputValue(), "Yard");
    await writer.field("Leads to").focus();
    await keyboard.press("Control+a");
    await keyboard.type("The well");
    await keyboard.press("Enter");
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await keyboard.type("Deep.");
    await seat.sees("This scene leads nowhere yet.");
    await seat.sees("1 to fix", writer.box("The well"));
    const { adventure } = await writer.stored();
    assert.deepEqual(adventure.scenes.at(-1), { id: "the-well", title: "The well", text: "Deep." });
  }),
);

test(
  "nothing is lost by a reload, a lost answer or a server that is away",
  withSession(async (session) => {
    const { seat, writer } = await openStory(session);
    const { page } = seat;
    await writer.type("Text", "Typed just before a reload.");
    await page.reload();
    assert.equal((await writer.stored()).adventure.scenes[0].text, "Typed just before a reload.");

    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await page.route("**/api/adventures/save", loseAnswer);
    await writer.type("Text", "Saved, but never answered.");
    await seat.sees("Deckhand is not answering.");
    await writer.type("Title", "Written offline");
    await page.unrouteAll({ behavior: "wait" });
    await page.reload();
    const [scene] = (await writer.stored()).adventure.scenes;
    assert.deepEqual([scene.title, scene.text], ["Written offline", "Saved, but never answered."]);
  }),
);

test(
  "a second tab follows the first, and if both are changed then both versions are kept",
  withSession(async (session) => {
    const { seat, writer } = await openStory(session);
    const tab = await session.reopen(seat, seat.page.url());
    const other = new Writer(tab);
    await other.saved();
    await writer.type("Title", "Portcullis");
    await other.box("Portcullis").waitFor();

    await tab.page.route("**/api/adventures/save", (route) => route.abort());
    await other.type("Text", "From the second tab.");
    await tab.sees("Deckhand is not answering.");
    await writer.type("Text", "From the first tab.");
    await writer.saved();
    await tab.page.unrouteAll();
    await other.press("Keep this one");
    await other.saved();

    const { adventures } = await other.ask("packs", {});
    const drafts = await Promise.all(adventures.map(({ id }) => other.ask("adventures/get", { id })));
    assert.deepEqual(drafts.map(({ adventure }) => [adventure.name, adventure.scenes[0].text]).sort(), [
      ["The Keep (copy)", "From the first tab."],
      ["The Keep", "From the second tab."],
    ]);
  }),
);

test(
  "a story is simulated, played from a scene, shared by its link and loaded from its file",
  withSession(async (session) => {
    const { seat, writer } = await openStory(session);
    await writer.press("Simulate");
    await seat.sees(">99% End");
    await seat.sees(">99% reach", writer.box("Hall"));
    await writer.open("End");
    await writer.press("Play from here");
    await seat.sees("It is over.");
    await writer.press("Back to the editor");
    assert.equal(await writer.field("Title").inputValue(), "End");

    await writer.press("Share");
    const link = await writer.field("Link to play", seat.dialog).inputValue();
    const [download] = await Promise.all([seat.page.waitForEvent("download"), writer.press("Download the file")]);
    const friend = await session.open("Friend", LAPTOP, link);
    await friend.sees("The Keep");

    await friend.page.goto(link.replace(/#.*/, "#/write/showdown"));
    const file = {
      name: download.suggestedFilename(),
      mimeType: "text/yaml",
      buffer: await readFile(await download.path()),
    };
    await friend.page.getByLabel("Load or drop a file").setInputFiles(file);
    const loaded = await new Writer(friend).stored();
    assert.deepEqual(loaded.adventure.scenes, (await writer.stored()).adventure.scenes);
  }),
);

for (const game of ["suits", "showdown"]) {
  test(
    `every built-in adventure of ${game} opens as a copy, and is saved without loss`,
    withSession(async (session) => {
      const { seat, writer } = await openStory(session);
      const { builtIn } = await writer.ask("adventures/words", { game });
      for (const { id, name } of builtIn) {
        await seat.page.goto(seat.page.url().replace(/#.*/, `#/write/${game}`));
        await writer.press("Copy one, or write another kind");
        await seat.button(name, seat.dialog).click();
        await writer.type("The adventure’s name", name, seat.page);
        await seat.page.evaluate(openEveryScene);
        const copy = await writer.stored();
        const original = await writer.ask("adventures/get", { game, builtIn: id });
        assert.equal(copy.faults, undefined);
        assert.deepEqual({ ...copy.adventure, id }, original.adventure);
      }
    }),
  );
}

/** Runs in the page. */
async function openEveryScene() {
  for (const box of document.querySelectorAll(".scene-box")) {
    box.click();
    await Promise.resolve();
  }
}

/** Runs in the page. It adds everything that the form offers, and whatever those offer in turn. */
async function addEveryExtra() {
  const find = (selector) => document.querySelector(`.writer__form ${selector}`);
  const nextButton = () => find(".extras__group .pill") ?? find('.extras__more [aria-expanded="false"]');
  for (let clicks = 0; nextButton(); clicks++) {
    if (clicks > 300) throw new Error(`“${nextButton().textContent}” is still offered`);
    nextButton().click();
    await Promise.resolve();
  }
}

for (const [game, kind, foe] of [
  ["showdown", "tutorial", /^Bandit/],
  ["suits", "delve", /^Goblin/],
]) {
  test(
    `a ${kind} with every key that the forms offer is saved, and axe-core finds nothing serious`,
    withSession(async (session) => {
      const seat = await session.open("Writer", LAPTOP);
      const { page } = seat;
      const writer = new Writer(seat);
      await page.goto(page.url().replace(/(#.*)?$/, `#/write/${game}`));
      await writer.press("Copy one, or write another kind");
      await seat.button(`A ${kind}`, seat.dialog).click();
      await writer.press("Choices");
      await writer.pick("Leads to", "New scene", writer.row("Choice 1"));
      await page.evaluate(addEveryExtra);
      await writer.open("Next scene");
      await writer.press("Fight");
      await writer.pick("Add a foe", foe);
      await page.evaluate(addEveryExtra);
      await writer.saved();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );

      await writer.press("Story");
      await writer.press("Add a counter");
      await page.keyboard.type("Time");
      await page.evaluate(addEveryExtra);
      const { adventure } = await writer.stored();
      assert.deepEqual(adventure.counters, [{ name: "Time", max: 5, secret: true }]);
      assert.equal(adventure.scenes[0].choices[0].check.pass, "next-scene");
      assert.equal(adventure.scenes[1].fight.boss, true);
    }),
  );
}

test(
  "typing in a story of 300 scenes leaves the map as it is",
  withSession(async (session, t) => {
    const count = 300;
    const text = "The corridor goes on, and smells of wet stone. ".repeat(10);
    const scenes = Array.from({ length: count }, (_, i) => {
      const targets = [i + 1, i + 7, Math.floor(i / 2)].map((to) => `room-${Math.min(to, count - 1)}`);
      const way = i === count - 1 ? { ending: "won" } : { choices: targets.map((to) => ({ text: `To ${to}`, to })) };
      return { id: `room-${i}`, title: `Room ${i}`, text, ...way };
    });
    const { seat, writer } = await openStory(session, scenes);
    const { keyMs, linkMs, moved } = await seat.page.evaluate(measureEditing);
    t.diagnostic(`A key takes ${keyMs.toFixed(1)} ms, and a new layout ${linkMs.toFixed(0)} ms`);
    assert.equal(moved, 0);
    assert.ok(keyMs < linkMs / 4, "A key costs about as much as a layout");
    assert.equal((await writer.stored()).adventure.scenes.length, count + 1);
  }),
);

/** Runs in the page. It gives the median time of a key, that of adding a scene, and how much of the map keys moved. */
async function measureEditing() {
  async function time(act) {
    const start = performance.now();
    act();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    const taken = performance.now() - start;
    await new Promise(requestAnimationFrame);
    return taken;
  }
  let moved = 0;
  const observer = new MutationObserver((changes) => {
    moved += changes.length;
  });
  observer.observe(document.querySelector(".scene-map__lines"), { subtree: true, attributes: true, childList: true });
  const field = document.querySelector(".writer__form input");
  const keys = [];
  for (const letter of " with a longer title.") {
    field.value += letter;
    keys.push(await time(() => field.dispatchEvent(new Event("input", { bubbles: true }))));
  }
  observer.disconnect();
  const linkMs = await time(() => document.querySelector(".writer__tools button").click());
  return { keyMs: keys.sort((a, b) => a - b)[10], linkMs, moved };
}
