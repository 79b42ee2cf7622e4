// Plays whole rounds at a table with real cards, as one person at one device would, and counts the taps and keys.
import assert from "node:assert/strict";
import { drawn, padOf, tapCard, typeKeys, viewOf } from "./real-cards.mjs";
import { seed } from "./server.mjs";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const MAX_STEPS_IN_A_ROUND = 120;

/** The page ignores an Enter that comes this soon after a card. */
const HABIT_MS = 420;

const worth = (card) => RANKS.indexOf(card.slice(0, -1));

/** Someone who enters a game by `taps`, or by `keys` wherever a key will do. */
export class Scribe {
  taps = 0;
  keys = 0;
  #random;

  constructor(seat, means, game = 0) {
    this.#random = ((Number(seed) * 7919 + game * 104729) % 2147483646) + 1;
    this.seat = seat;
    this.means = means;
  }

  /** Plays until the round or the fight ends, and says what that took. */
  async playRound() {
    const { round } = viewOf(this.seat);
    const before = { taps: this.taps, keys: this.keys, at: performance.now() };
    for (let steps = 0; viewOf(this.seat).round === round; steps++) {
      assert.ok(steps < MAX_STEPS_IN_A_ROUND, `Round ${round} does not end`);
      await this.step();
    }
    const seconds = (performance.now() - before.at) / 1000;
    return { taps: this.taps - before.taps, keys: this.keys - before.keys, seconds };
  }

  /** Answers what the page asks: with cards if it shows the pad for the selected move, or else with the gold button. */
  async step() {
    const screen = await this.seat.screen();
    const version = this.seat.traffic.version;
    const wantsCards = /^Name /.test(screen.mainButton) && (await padOf(this.seat).isVisible());
    if (wantsCards) await this.#nameCards(version);
    else if (await this.seat.group("How many").isVisible()) await this.#giveCount();
    if (this.seat.traffic.version === version) await this.#confirm(wantsCards);
    assert.ok(this.seat.traffic.version > version, `Nothing came of “${screen.title}”, “${screen.mainButton}”`);
  }

  async #nameCards(version) {
    const view = viewOf(this.seat);
    const { moves } = view.roles.find(({ actor }) => actor === view.waiting.find((id) => this.#runs(view, id)));
    const { cards, command } = moves.find(({ primary }) => primary);
    let left = cards.options.filter(({ why }) => !why).map(({ card }) => card);
    // Half of all attacks that may use several cards use two.
    const addsCard = command.verb === "attack" && cards.max > 1 && this.#below(2) === 0;
    const wanted = addsCard ? 2 : cards.min;
    for (let named = 0; this.seat.traffic.version === version; named++) {
      const isRefused = (await this.seat.mainButton.getAttribute("aria-disabled")) === "true";
      if (named >= wanted && !isRefused) return;
      assert.ok(named < cards.max, `No cards will do for ${command.verb}`);
      // A flip is any card. A player has a few to choose from, and plays a high one.
      const choices = Array.from({ length: command.verb === "name" ? 1 : 2 }, () => left[this.#below(left.length)]);
      const [card] = choices.sort((a, b) => worth(b) - worth(a));
      left = left.filter((other) => other !== card);
      await this.#name(card);
    }
  }

  #runs(view, id) {
    return view.roles.some(({ actor }) => actor === id);
  }

  async #name(card) {
    if (this.means === "taps") {
      this.taps += 2;
      return tapCard(this.seat, card);
    }
    this.keys += card.length;
    return typeKeys(this.seat, card.toLowerCase());
  }

  async #giveCount() {
    if (this.means === "taps") {
      this.taps++;
      return this.seat.press("1", this.seat.group("How many"));
    }
    this.keys++;
    await this.seat.page.waitForTimeout(HABIT_MS);
    return typeKeys(this.seat, ["1"]);
  }

  async #confirm(hasNamedCards) {
    if (this.means === "taps") {
      this.taps++;
      await this.seat.tap(this.seat.goldButton);
      return drawn(this.seat);
    }
    this.keys++;
    if (!hasNamedCards) await this.seat.page.waitForTimeout(HABIT_MS);
    return typeKeys(this.seat, ["Enter"]);
  }

  #below(limit) {
    this.#random = (this.#random * 48271) % 2147483647;
    return this.#random % limit;
  }
}
