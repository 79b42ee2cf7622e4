// Compares every card in what a seat received with where the cards really were, which e2e/truth reads from the disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cardsIn } from "./notation.mjs";
import { program, Server } from "./server.mjs";

const NOBODY = 0;
const GM = -1;
const EVERYONE = -2;

/** The store keeps only a table's latest 200 states. */
const READ_EVERY = 100;

/** Where the cards were in each of a table's stored states, from version `first` to `last`. */
export function storedStates(server, table, first, last) {
  const args = [server.data, table, String(first), String(last)];
  const lines = execFileSync(program("./e2e/truth"), args, { encoding: "utf8" }).split("\n");
  return lines.filter(Boolean).map(JSON.parse);
}

export class LeakCheck {
  #states = new Map();
  #lastRead = 0;

  /** Starts to follow the table that someone has just made. */
  constructor(session, host) {
    this.session = session;
    this.server = session.server;
    this.table = host.tableId;
    session.onSettled = (version) => {
      if (version - this.#lastRead >= READ_EVERY) this.#readStates(version);
    };
  }

  #readStates(last) {
    const states = storedStates(this.server, this.table, this.#lastRead + 1, last);
    for (const state of states) this.#states.set(state.version, state);
    this.#lastRead = last;
  }

  state(version) {
    const last = Math.max(...this.session.seats.map(({ traffic }) => traffic.frames.at(-1)?.version ?? 0));
    if (version > this.#lastRead) this.#readStates(last);
    return this.#states.get(version);
  }

  /** The cards that nobody may see now: Showdown's face-down health. */
  hiddenFromAll(version) {
    return this.state(version).seenBy[NOBODY] ?? [];
  }

  /** The cards that someone who holds these hands may see in a state. */
  visible(ownHands, version) {
    const { roster, seenBy } = this.state(version) ?? { seenBy: {} };
    const own = (roster ?? []).filter(({ name, foe }) => ownHands.includes(foe ? "GM" : name)).map(({ id }) => id);
    return [EVERYONE, ...(ownHands.includes("GM") ? [GM] : []), ...own].flatMap((who) => seenBy[who] ?? []);
  }

  /** The cards in some frames that whoever holds these hands had no right to. */
  find(frames, ownHands) {
    const writtenAt = this.#entryVersions();
    const known = (version) => new Set([version, version - 1].flatMap((one) => this.visible(ownHands, one)));
    const leaks = [];
    // What the log once rightly told a seat, an offer to undo it may quote.
    const told = new Set();
    for (const { message, version } of frames) {
      const { entries, quotes, rest } = split(message);
      const report = (cards, where) => leaks.push(...cards.map((card) => ({ card, version, where })));
      for (const entry of entries) {
        const at = writtenAt(entry.seq);
        const cards = cardsIn(entry);
        const allowed = known(at);
        const unknown = cards.filter((card) => !allowed.has(card) && !(entry.kind === "undo" && told.has(card)));
        const leaked = this.#notShownByRule(unknown, entry, at);
        report(leaked, JSON.stringify(entry));
        for (const card of cards) if (!leaked.includes(card)) told.add(card);
      }
      const allowed = known(version);
      const unknownIn = (part) => cardsIn(part).filter((card) => !allowed.has(card));
      report(unknownIn(rest), Object.keys(message).join());
      report(
        unknownIn(quotes).filter((card) => !told.has(card)),
        "an offer to undo",
      );
    }
    return leaks;
  }

  /** One step can show a card to all and hide it again, so that no stored state has it face up. */
  #notShownByRule(cards, entry, version) {
    const [before, after] = [this.state(version - 1), this.state(version)];
    if (!before) return cards;
    // A card was flipped and discarded, and then the discards were shuffled.
    if (after.shuffles > before.shuffles) cards = cards.filter((card) => stayedPut(card, before, after));
    // A defence card goes back to the hand in Four Suits (S19), and behind a Shield in Showdown (W23).
    if (!entry.rules?.some((rule) => rule === "S19" || rule === "W23")) return cards;
    const defender = before.roster.find(({ name }) => name === entry.head.findLast(({ strong }) => strong)?.text);
    const defence = cards.find((card) => before.seenBy[defender?.id]?.includes(card));
    return cards.filter((card) => card !== defence);
  }

  /** An entry is judged by the state in which it was written, however much later it is sent again. */
  #entryVersions() {
    const marks = this.session.seats
      .flatMap(({ traffic }) => traffic.frames)
      .filter(({ message }) => message.update?.entries)
      .map(({ message, version }) => ({ version, seq: message.update.entries.at(-1).seq }))
      .sort((a, b) => a.version - b.version);
    return (seq) => marks.find((mark) => mark.seq >= seq).version;
  }

  /** Over HTTP a seat gets no card at all, except in the files that a server with no tables also serves. */
  async #findInHttp(seats) {
    const emptyServer = await Server.start();
    const leaks = [];
    const publicFiles = new Map();
    try {
      for (const answer of await Promise.all(seats.flatMap(({ traffic }) => traffic.responses))) {
        const { method, url } = answer;
        // The browser keeps no body for a font that it had in its cache.
        const body = answer.body ?? (method === "GET" && (await download(url)));
        assert.ok(body, `The answer to ${url} was not recorded`);
        const { pathname } = new URL(url);
        if (method === "GET" && !publicFiles.has(pathname))
          publicFiles.set(pathname, await download(new URL(pathname, emptyServer.url)));
        if (!publicFiles.get(pathname)?.equals(body))
          leaks.push(...cardsIn(String(body)).map((card) => ({ card, url })));
      }
    } finally {
      await emptyServer.remove();
    }
    return leaks;
  }

  async assertNone(seats = this.session.seats) {
    for (const { name, traffic, ownHands } of seats) {
      const leaks = this.find(traffic.frames, ownHands);
      assert.deepEqual(leaks.slice(0, 5), [], `${name} was sent ${leaks.length} hidden cards`);
    }
    assert.deepEqual(await this.#findInHttp(seats), []);
  }

  /** Shows that the check can fail: what one seat was sent must be a leak if another had been sent it. */
  assertCatches(seat, other) {
    const leaks = this.find(seat.traffic.frames, other.ownHands);
    assert.ok(leaks.length > 0, `${seat.name}’s bytes passed as ${other.name}’s`);
  }
}

const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

/** Whether a card was with the same holder before and after, and cannot have come from the deck. */
function stayedPut(card, before, after) {
  const kept = ([who, cards]) => cards.includes(card) && after.seenBy[who]?.includes(card);
  return !before.deck?.includes(card) && Object.entries(before.seenBy).some(kept);
}

/** Splits a message into its log entries, its quotations of them, and all the rest. */
function split(message) {
  const entries = [];
  const quotes = [];
  const rest = JSON.stringify(message, (key, value) => {
    if (key === "entries") entries.push(...value);
    else if (key === "undo" || key === "points") quotes.push(value);
    else return value;
  });
  return { entries, quotes, rest };
}
