import assert from "node:assert/strict";
import { Traffic } from "./traffic.mjs";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** Matches a name that begins with these words. */
export const starting = (words) => (words instanceof RegExp ? words : new RegExp(`^${literal(words)}(?!\\w)`));

/** One person's tab, and what they can read and do on it. */
export class Seat {
  taps = 0;
  /** Whose hidden cards this person is entitled to: names of heroes, or "GM" for the GM's and the opponents'. */
  holds = [];

  constructor(evening, page, name) {
    this.evening = evening;
    this.page = page;
    this.name = name;
    this.traffic = new Traffic(page, () => evening.heard());
    this.dialog = page.getByRole("dialog");
    this.prompt = page.locator(".prompt");
    this.controls = page.getByRole("region", { name: /^Your (hand|controls)$/ });
    this.log = page.getByRole("toolbar", { name: "Log", exact: true });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name: starting(name) }).first();
  }

  group(name, within = this.page) {
    return within.getByRole("toolbar", { name, exact: true });
  }

  /** Taps, and waits until everyone has seen what came of it. */
  async tap(target) {
    this.taps++;
    await target.click();
    await this.evening.settle(this);
  }

  press(name, within) {
    return this.tap(this.button(name, within));
  }

  /** Presses one button after another in the open dialog, or those that it leads to. */
  async choose(...names) {
    for (const name of names) await this.press(name, this.dialog);
  }

  async menu(...names) {
    await this.press("Menu");
    await this.choose(...names);
  }

  async enter(label, text, within = this.page) {
    const field = within.getByRole("textbox", { name: label });
    await field.fill(text);
    await field.press("Enter");
    await this.evening.settle(this);
  }

  sees(text, within = this.page) {
    return within.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seated() {
    return this.controls.waitFor();
  }

  /** A character's tile on the felt. */
  figure(name) {
    const felt = this.page.getByRole("toolbar", { name: /^(Party|Foes)$/ });
    return felt.getByRole("button").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** The prompt and the controls, read in one go because a fight reads them hundreds of times. */
  async screen() {
    const screen = await this.page.evaluate(readScreen);
    const cards = screen.cards.map((card, index) => {
      const [, rank, suit] = /^(\w+) of (\w+)/.exec(card.label);
      return { ...card, index, name: `${rank} of ${suit}`, suit, rank: RANKS.indexOf(rank) + 2 };
    });
    return { ...screen, cards, playable: cards.filter(({ off }) => !off).sort((a, b) => a.rank - b.rank) };
  }

  async hand() {
    return (await this.screen()).cards.map(({ name }) => name).sort();
  }

  /** The log's entries, as far back as the page has them. A laptop always shows it. */
  story() {
    return this.page.locator(".log__entries > *").allTextContents();
  }

  pickCard({ index }) {
    return this.tap(this.controls.locator(".pick").nth(index));
  }

  /**
   * Makes a move in the fewest taps, and says how many. What is not named is left as the page suggests;
   * `cards` picks from the playable ones, which come lowest first.
   */
  async play({ move, target, cards } = {}) {
    const before = this.taps;
    let screen = await this.screen();
    if (move && screen.moves.some(({ label, chosen }) => label === move && !chosen)) {
      await this.press(new RegExp(`^${literal(move)}$`), this.group("What you can do"));
      screen = await this.screen();
    }
    if (target && (await this.figure(target).getAttribute("aria-pressed")) !== "true") {
      await this.tap(this.figure(target));
    }
    const wanted = cards?.(screen.playable) ?? (/Pick a card/.test(screen.gold) ? highest(screen.playable) : []);
    for (const card of wanted) if (!card.chosen) await this.pickCard(card);
    const version = this.traffic.version;
    await this.tap(this.controls.locator(".actions .btn--go"));
    assert.ok(this.traffic.version > version, `${this.name}’s ${move ?? screen.gold} changed nothing`);
    return this.taps - before;
  }

  /** Takes the way out that is offered beside the gold button: Pass, Done, Give up, Let it stand. */
  async decline() {
    await this.tap(this.controls.locator(".actions").getByRole("button").first());
  }

  /** Does what the page suggests, or declines if that cannot be done. */
  async follow() {
    const { gold, playable } = await this.screen();
    return gold && (playable.length > 0 || !/Pick a card/.test(gold)) ? this.play() : this.decline();
  }
}

export const highest = (playable) => playable.slice(-1);
export const lowest = (playable) => playable.slice(0, 1);

function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? "";
  const chosen = (button) => button.getAttribute("aria-pressed") === "true";
  return {
    asked: /waiting for you$|^Your move/.test(text(".prompt__who span")),
    title: text(".prompt h2"),
    playing: text(".me b"),
    trump: text(".trump b"),
    gold: text(".play .actions .btn--go"),
    moves: all(".moves .pill:not(.pill--off)").map((pill) => ({ label: pill.textContent, chosen: chosen(pill) })),
    cards: all(".play .pick").map((card) => ({
      label: card.getAttribute("aria-label") ?? card.querySelector(".sr").textContent,
      chosen: chosen(card),
      off: card.getAttribute("aria-disabled") === "true",
    })),
  };
}
