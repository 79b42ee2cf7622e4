// Every main screen, in WebKit and Firefox, at a phone's size and a laptop's. It holds for any deal.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { root } from "../support/server.mjs";
import { ENGINES } from "./drivers.mjs";
import { LAPTOP, waitFor } from "./page.mjs";
import { confirm, controls, hand, mainButton, pickCard, Tour } from "./tour.mjs";

const LOW_LAPTOP = { width: 1280, height: 660 };
const FIGHT_TIMEOUT_MS = 120_000;

/** Sooner than the page's regular pings would find that a socket is dead. */
const WAKE_TIMEOUT_MS = 7000;

const PLAYER_DIALOGS = ["Bran’s sheet", "Handouts and notes", "The story so far", "Rule book", "Rule options"];
const GM_DIALOGS = ["Override", "Your binder", "Invite a player", "Who is here", "Table settings", "Print"];

const STEPS = {
  "the home page and the rule book": homeAndRules,
  "the lab": lab,
  "homebrew, with a spreadsheet": homebrew,
  "a solo story": solo,
  "hosting, joining and a check": hostAndJoin,
  "the menu's dialogs": dialogs,
  "a whisper": whisper,
  "a handout": handout,
  "a fight in Four Suits": fourSuitsFight,
  "a server that restarts": restart,
  "a phone that wakes with a dead socket": wake,
  "a fight in Showdown": showdownFight,
};

for (const engineName of Object.keys(ENGINES)) {
  test(`the long tour in ${engineName}`, async (t) => {
    const tour = await Tour.start(t, engineName);
    for (const [title, body] of Object.entries(STEPS)) await tour.step(t, title, body);
  });
}

function fileName(title) {
  return title.toLowerCase().replace(/\W+/g, "-");
}

async function homeAndRules(tour) {
  for (const page of tour.pages) {
    await tour.goHome(page);
    await page.checkLayout("home");
    await page.click("link", "Rules");
    await page.sees(/Berserk/);
    await page.checkLayout("rules");
  }
}

async function lab(tour) {
  for (const page of tour.pages) {
    await tour.goHome(page);
    await page.click("link", "Balance lab");
    await page.sees(/Estimate: 400 duels a pair/);
    await page.find("button", "Replay the worst");
    await page.checkLayout("lab");
    await page.press("Replay the worst");
    await waitFor("the replay", () => page.hasDialog());
    await page.checkLayout("replay");
  }
}

async function homebrew(tour) {
  for (const page of tour.pages) {
    await page.open(`${tour.proxy.url}#/homebrew`);
    await page.press("Monsters", "Import a spreadsheet");
    const picker = await page.find("field", "Choose a file");
    await picker.sendKeys(path.join(root, "e2e", "browsers", "bestiary.csv"));
    await page.sees(/Mire Hound/);
    await page.checkLayout("import");
    await page.press(/^Import \d/);
    await waitFor("the import to end", async () => !(await page.hasDialog()));
    await page.sees(/Fée/);
    await page.checkLayout("homebrew");
    await page.press("Download");
    assert.match(await page.savedFile(".yaml"), /Mire Hound.*Fée/s);
    await page.press(/Mire Hound/);
    await page.find("field", "Name");
    await page.checkLayout("editor");
  }
}

async function solo(tour) {
  for (const page of tour.pages) {
    await tour.goHome(page);
    await page.press("Play solo", /The Ferry Bell/);
    await page.sees(/Might check/);
    await page.checkLayout("story");
  }

  // In a low window the table is drawn smaller, and all of it must still fit.
  const { laptop } = tour;
  await laptop.resize(LOW_LAPTOP);
  await laptop.checkLayout("story-low");
  const height = await laptop.driver.executeScript("return document.documentElement.scrollHeight");
  await laptop.resize(LAPTOP);
  assert.equal(height, LOW_LAPTOP.height);
}

async function hostAndJoin(tour) {
  const { laptop, phone } = tour;
  await tour.host("Four Suits");
  await phone.checkLayout("join");
  await tour.join("Bran", "Warrior");
  await tour.pickCardForCheck("Bran", "Might");
  for (const page of tour.pages) await page.checkLayout("check");
  await confirm(phone);
  await laptop.sees(/Bran (passes|fails) the might check/);

  // A browser offers no clipboard API over plain HTTP, as on a home network.
  await laptop.driver.executeScript("delete Navigator.prototype.clipboard");
  await laptop.press("Invite link", "Copy");
  await laptop.sees(/Link copied/);
  await laptop.closeDialog();
}

async function dialogs({ laptop, phone }) {
  await openEach(phone, PLAYER_DIALOGS);
  await openEach(laptop, GM_DIALOGS);
  await laptop.press("Menu");
  await laptop.driver.actions().sendKeys(Key.ESCAPE).perform();
  await waitFor("Escape to close the dialog", async () => !(await laptop.hasDialog()));
}

async function openEach(page, titles) {
  for (const title of titles) {
    await page.press("Menu", title);
    // Some dialogs load first, and would be measured while they slide in.
    await waitFor(`the dialog ${title}`, () => page.hasDialog());
    await page.checkLayout(fileName(title));
    await page.closeDialog();
  }
}

async function whisper({ laptop, phone }) {
  await laptop.submit("Message", "@Bran the well is poisoned");
  await phone.press("Log and chat, with new messages");
  await phone.sees(/the well is poisoned/);
  await phone.submit("Message", "Nobody drink!");
  await laptop.sees(/Nobody drink!/);
  await phone.checkLayout("log");
  await phone.closeDialog();
}

async function handout({ laptop, phone }) {
  await phone.press("Menu", "Handouts and notes");
  await laptop.press("Binder", "Handouts", "New handout");
  await laptop.fill("Title", "Annals");
  await laptop.fill("Text", "The **abbot** did it");
  await laptop.checkLayout("page");
  await laptop.press("Save", "Share");
  await phone.sees(/The abbot did it/);
  await phone.checkLayout("handout");
  await laptop.closeDialog();
  await phone.closeDialog();
}

async function fourSuitsFight(tour) {
  await tour.laptop.submit("Who, and how many", "bog ogre");
  await tour.laptop.press("Run the monsters", "Start the fight");
  await fightOneRound(tour, "four-suits");
}

async function showdownFight(tour) {
  const { laptop } = tour;
  await tour.host("Showdown");
  await tour.join("Colt", "Fighter");
  await laptop.submit("Who, and how many", "Kraken");
  await laptop.press("Run the monsters", "Start the fight");
  await waitFor("the fight's dialog", () => laptop.hasDialog());
  await laptop.press("Start the fight");
  await fightOneRound(tour, "showdown");
}

/** The player does what the page suggests, and bots play the opponent, until the second round or the fight's end. */
async function fightOneRound(tour, game) {
  const { laptop, phone } = tour;
  await phone.sees(/waiting for you/i);
  for (const page of tour.pages) await page.checkLayout(`fight-${game}`);
  async function step() {
    if (/waiting for you/i.test(await phone.text())) await followSuggestion(phone);
    const [next] = await laptop.findAll("button", /^(Opponents’ turn|Next round)/, await laptop.prompt());
    await next?.click();
    const [end] = await laptop.findAll("button", "End fight", await laptop.prompt());
    return end !== undefined || /Round 2/i.test(await laptop.text());
  }
  await waitFor("the first round to end", step, FIGHT_TIMEOUT_MS);
  for (const page of tour.pages) await page.checkLayout(`fight-${game}-later`);
}

/** Presses the main button, or picks a card for it. With no card to play, takes the way out that is beside it. */
async function followSuggestion(page) {
  const button = await mainButton(page);
  if (!(await button.getDomAttribute("aria-disabled"))) return button.click();
  const wantsCard = /^Pick/.test(await button.getProperty("textContent"));
  if (wantsCard && (await pickCard(page))) return;
  const [decline] = await page.findAll("button", /^(Pass|Done|Give up|Let it stand)/, await controls(page));
  await decline?.click();
}

async function restart({ server, laptop, phone, pages }) {
  await laptop.press("Take the monsters back");
  await laptop.find("button", "Run the monsters");
  await server.kill();
  for (const page of pages) await page.sees(/Reconnecting…/);
  const before = await hand(phone);
  await phone.checkLayout("offline");
  await server.restart();
  for (const page of pages)
    await waitFor("the page to reconnect", async () => !/Reconnecting…/.test(await page.text()));
  assert.deepEqual(await hand(phone), before);
}

async function wake({ proxy, laptop, phone, pages }) {
  await phone.press("Log and chat");
  const field = await phone.fill("Message", "Back again");
  proxy.silenceSockets();
  for (const page of pages) await page.driver.executeScript("document.dispatchEvent(new Event('visibilitychange'))");
  await field.sendKeys(Key.ENTER);
  await laptop.sees(/Back again/, WAKE_TIMEOUT_MS);
}
