import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { LAPTOP, launch, PHONE } from "./support/browser.mjs";
import { program, Server } from "./support/server.mjs";
import { SOAK_ONLY, soakUnlessFourSuits } from "./support/soak.mjs";

let server;
let browser;

before(async () => {
  [server, browser] = await Promise.all([Server.start(), launch()]);
});

after(() => Promise.all([browser?.close(), server?.remove()]));

const panel = (page, name) => page.getByRole("region", { name });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const settled = (page) => page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
const sim = (...args) => JSON.parse(execFileSync(program("./cmd/deckhand"), ["sim", ...args, "--json"]));
const percent = (share) => `${(share * 100).toFixed(1)}%`;

async function open(t, game, device = LAPTOP) {
  const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
  t.after(() => context.close());
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(server.url);
  await page.getByRole("link", { name: "Balance lab" }).click();
  await page.getByRole("navigation", { name: "Game" }).getByRole("link", { name: game }).click();
  await page.locator("[aria-current]", { hasText: game }).waitFor();
  await panel(page, "Who wins a duel?").getByText("Estimate: 400 duels a pair").waitFor();
  await settled(page);
  return page;
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

for (const [game, device, size] of [
  ["Four Suits", LAPTOP, "laptop"],
  ["Showdown", PHONE, "phone"],
]) {
  test(`${game} has every figure at once, and is accessible on a ${size}`, soakUnlessFourSuits(game), async (t) => {
    const page = await open(t, game, device);
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.equal(await page.locator(".chart polyline").count(), 3);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    assert.doesNotMatch(await panel(page, "What do the options change?").ariaSnapshot(), /[\s"](0|100)(\.0)?%|NaN|–/);
    await assertAccessible(page);
    await page.evaluate(() => document.documentElement.setAttribute("data-theme", "light"));
    await button(page, "Show as a table").click();
    await assertAccessible(page);
    await button(page, "Replay the worst").click();
    await page.getByRole("dialog").locator("button.log-entry").last().click();
    await page.locator(".log-entry__rule a").first().waitFor();
    await assertAccessible(page);
  });
}

test("the keyboard moves over the heat map and replays a duel", SOAK_ONLY, async (t) => {
  const page = await open(t, "Showdown");
  await button(page, "Run 10,000 duels a pair").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  const dialog = page.getByRole("dialog", { name: "Priest against Thief" });
  await dialog.getByText("Fight 1 of 400").waitFor();
  await dialog.getByRole("spinbutton").fill("7");
  await dialog.getByText("Fight 7 of 400").waitFor();
  assert.match(await dialog.textContent(), /(Priest|Thief) wins in \d+ rounds?\..*Priest is dealt/s);
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Priest beats Thief in \d+% of 400 duels/);
});

test("the curves are exact, in the table and in the download", async (t) => {
  const page = await open(t, "Four Suits");
  await button(page, "Show as a table").click();
  const cells = await page.getByRole("row", { name: /^13 / }).getByRole("cell").allInnerTexts();
  assert.deepEqual(cells, ["64.7%", "42.6%", "0%"]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
  assert.match(await readFile(await download.path(), "utf8"), /"Trained, Level 4",13,0\.42\d+,65847,154700/);
});

test("a fight that is tapped and typed together goes as the command says, under either options", async (t) => {
  const page = await open(t, "Four Suits");
  const foes = page.getByRole("form", { name: "The foes" });
  const remove = foes.getByRole("button", { name: /^Remove/ });
  while (await remove.count()) await remove.first().click();
  await page.getByText("A fight needs at least one hero and one foe.").waitFor();

  const field = foes.getByRole("textbox");
  await field.fill("teapot");
  await field.press("Enter");
  assert.match(await foes.getByRole("alert").textContent(), /teapot.*toughness x hits/);
  assert.equal(await field.inputValue(), "teapot");
  await field.fill("3 11x6");
  await field.press("Enter");
  await button(foes, "Remove 11x6 × 3").waitFor();
  await button(foes, "Add Goblin").click();
  await button(page, "Remove Mage").click();

  const lineup = ["suits", "--party", "warrior,rogue,priest", "--foes", "11x6,11x6,11x6,goblin", "--fights", "1000"];
  const [written, capped] = [sim(...lineup), sim(...lineup, "--option", "attack-cards=two")];
  await page.locator(".verdict .num", { hasText: percent(written.win_rate) }).waitFor();
  await button(page, "Change B").click();
  await button(page, "As written").click();
  await page.getByLabel("At most two").check();
  await button(page, "Try these").click();
  await page.getByRole("heading", { name: "B: 1 house rule" }).waitFor();
  const both = new RegExp(`^The party wins ${percent(written.win_rate)} .* to \\S+ ${percent(capped.win_rate)} `);
  await page.getByRole("row", { name: both }).waitFor();

  await button(page, "Replay the worst").click();
  await page.getByText(`Fight ${written.worst_fight} of 1,000`).waitFor();
  assert.match(await page.getByRole("dialog").textContent(), /The other side wins/);
});

test("a larger run shows progress, can be cancelled, and can finish", SOAK_ONLY, async (t) => {
  const page = await open(t, "Showdown");
  const tools = page.locator(".lab__tools");
  await button(tools, "Run 10,000 duels a pair").click();
  await tools.getByText(/fights to go/).waitFor();
  await Promise.all([page.waitForEvent("requestfailed"), page.keyboard.press("Enter")]);
  await button(tools, "Run 10,000 duels a pair").waitFor();
  assert.match(await panel(page, "Who wins a duel?").textContent(), /400 duels a pair/);

  await page.getByRole("link", { name: "Four Suits" }).click();
  await button(page, "Remove Warrior").waitFor();
  await settled(page);
  await button(page, "Run 50,000 fights").click();
  await page.getByText("Estimate: 50,000 fights").waitFor({ timeout: 120_000 });
  assert.equal(await page.getByRole("alert").count(), 0);
});
