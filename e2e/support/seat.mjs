import assert from "node:assert/strict";
import { cardsIn } from "./notation.mjs";
import { Traffic } from "./traffic.mjs";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** Matches a name that begins with these words. */
export const starting = (words) => (words instanceof RegExp ? words : new RegExp(`^${literal(words)}(?!\\w)`));

/** One person's tab, and what they can read and do on it. */
export class Seat {
  taps = 0;
  /** Whose hidden cards this person is entitled to: names of heroes, or "GM" for the GM's and the opponents'. */
  ownHands = [];

  constructor(session, page, name) {
    this.session = session;
    this.page = page;
    this.name = name;
    this.traffic = new Traffic(page, () => session.onTraffic());
    this.dialog = page.getByRole("dialog");
    this.prompt = page.locator(".prompt");
    this.controls = page.getByRole("region", { name: /^Your (hand|controls)$/ });
    this.mainButton = this.controls.locator(".actions .btn--primary");
    this.goldButton = this.prompt.or(this.controls).locator(".btn--primary").first();
    this.log = page.getByRole("toolbar", { name: "Log", exact: true });
  }

  /** The ID of the table that the tab shows, if it shows one. */
  get tableId() {
    return /#\/t\/(\w+)/.exec(this.page.url())?.[1];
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
    await this.session.settle(this);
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
    await this.session.settle(this);
  }

  sees(text, within = this.page) {
    return within.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seated() {
    return this.controls.waitFor();
  }

  /** A character's tile on the table. */
  figure(name) {
    const rows = this.page.getByRole("toolbar", { name: /^(Party|Foes)$/ });
    return rows.getByRole("button").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** The prompt and the controls, read in one round trip to the page. */
  async screen() {
    const screen = await this.page.evaluate(readScreen);
    const cards = screen.cards.map((card, index) => {
      const [, rank, suit] = /^(\w+) of (\w+)/.exec(card.label);
      return { ...card, index, name: `${rank} of ${suit}`, suit, rank: RANKS.indexOf(rank) + 2 };
    });
    const playable = cards.filter(({ disabled }) => !disabled).sort((a, b) => a.rank - b.rank);
    return { ...screen, cards, playable };
  }

  async hand() {
    return (await this.screen()).cards.map(({ name }) => name).sort();
  }

  /** The log's entries, as far back as the page has them. A laptop always shows it. */
  logEntries() {
    return this.page.locator(".log__entries > *").allTextContents();
  }

  /** Asserts that each pattern matches some entry of the log. */
  async assertLogged(...patterns) {
    const entries = await this.logEntries();
    const missing = patterns.filter((pattern) => !entries.some((entry) => pattern.test(entry)));
    assert.deepEqual(missing, [], `The log lacks ${missing.join(" and ")}:\n${entries.join("\n")}`);
  }

  pickCard({ index }) {
    return this.tap(this.controls.locator(".hand-card").nth(index));
  }

  /**
   * Makes a move in the fewest taps, and says how many. What is not named is left as the page suggests;
   * `cards` picks from the playable ones, which come lowest first.
   */
  async play({ move, target, cards } = {}) {
    const before = this.taps;
    let screen = await this.screen();
    const offered = screen.moves.find(({ label }) => label === move);
    if (move && screen.moves.length > 0) assert.ok(offered, `${this.name} is not offered ${move}`);
    if (offered && !offered.chosen) {
      await this.press(new RegExp(`^${literal(move)}$`), this.group("What you can do"));
      screen = await this.screen();
    }
    if (target && (await this.figure(target).getAttribute("aria-pressed")) !== "true") {
      await this.tap(this.figure(target));
    }
    const needsCard = /Pick a card/.test(screen.mainButton);
    const pick = cards ?? (needsCard ? highest : none);
    const wanted = pick(screen.playable);
    if (wanted.length > 0) await this.#selectOnly(wanted);
    const version = this.traffic.version;
    await this.tap(this.mainButton);
    assert.ok(this.traffic.version > version, `${this.name}’s ${move ?? screen.mainButton} changed nothing`);
    return this.taps - before;
  }

  /** Selects some cards in place of any that the page suggests. */
  async #selectOnly(wanted) {
    for (const card of wanted) if (!card.chosen) await this.pickCard(card);
    const isUnwanted = (card) => card.chosen && !wanted.some(({ index }) => index === card.index);
    for (const card of (await this.screen()).cards.filter(isUnwanted)) await this.pickCard(card);
  }

  /** Taps the gold button, which must make a move by itself. */
  async tapGold() {
    const version = this.traffic.version;
    const words = await this.goldButton.textContent();
    await this.tap(this.goldButton);
    assert.ok(this.traffic.version > version, `${this.name}’s gold button, “${words}”, changed nothing`);
  }

  /** Takes the way out that is offered beside the main button: Pass, Done, Give up, Let it stand. */
  async decline() {
    await this.tap(this.controls.locator(".actions").getByRole("button").first());
  }

  /** Does what the page suggests. With no suggestion it makes the first move with the highest card, or declines. */
  async playSuggested() {
    const { mainButton, playable, moves } = await this.screen();
    if (/a move$/.test(mainButton)) return this.play({ move: moves[0].label });
    const lacksCard = /Pick a card/.test(mainButton) && playable.length === 0;
    return mainButton && !lacksCard ? this.play() : this.decline();
  }
}

// Ways of picking cards, for `play`.
const none = () => [];
export const highest = (playable) => playable.slice(-1);
export const lowest = (playable) => playable.slice(0, 1);

/** Picks one card by its notation, such as "10h". */
export const named = (wanted) => (playable) => {
  const card = playable.find(({ name }) => cardsIn(name)[0] === wanted);
  assert.ok(card, `${wanted} is not among the playable cards`);
  return [card];
};

/** Runs in the page. */
function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? "";
  const chosen = (button) => button.getAttribute("aria-pressed") === "true";
  return {
    asked: /waiting for you$|^Your move/.test(text(".prompt__who span")),
    title: text(".prompt h2"),
    playing: text(".character-summary b"),
    trump: text(".table-suit b"),
    mainButton: text(".hand-panel .actions .btn--primary"),
    moves: all(".moves .pill:not(.pill--disabled, .pill--idea)").map((pill) => ({
      label: pill.textContent,
      chosen: chosen(pill),
    })),
    cards: all(".hand-panel .hand-card").map((card) => ({
      label: card.getAttribute("aria-label") ?? card.querySelector(".sr-only").textContent,
      chosen: chosen(card),
      disabled: card.getAttribute("aria-disabled") === "true",
    })),
  };
}
