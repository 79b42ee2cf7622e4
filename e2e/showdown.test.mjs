import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { evening, Goals, until } from "./support/evening.mjs";
import { LeakCheck } from "./support/leaks.mjs";
import { cardsIn } from "./support/notation.mjs";
import { highest, lowest } from "./support/seat.mjs";

const PARTY = {
  Pell: "Thief",
  Brand: "Fighter",
  Maren: "Priest",
  Colt: "Gunslinger",
  Merel: "Wizard",
  Lucan: "Duelist",
  Sybil: "Seer",
};

/** The opponent who is there to die, and the one who is there to last. */
const [VICTIM, WALL] = ["Bandit", "Kraken"];

test(
  "Showdown: all seven classes use their powers, a tie changes trump, someone dies, and no card leaks",
  evening(async (it) => {
    const gm = await it.host("Showdown");
    const leaks = new LeakCheck(it, gm);
    const heroes = [];
    for (const [name, className] of Object.entries(PARTY)) heroes.push(await it.join(name, className));
    const spectator = await it.watch();
    for (const foe of [VICTIM, WALL]) await gm.enter("Who, and how many", foe);
    await gm.press("Start the fight", gm.prompt);
    await gm.choose("Start the fight");

    const goals = new Goals(spectator, {
      Steal: /Pell steals a card from/,
      Poison: /Pell poisons Kraken/,
      Attack: /Brand hits/,
      Pray: /Maren prays on/,
      Shield: /Maren shields/,
      Reload: /Colt reloads/,
      "two hands": /Colt switches hands/,
      Study: /Merel unleashes a Study/,
      "Desperate Action": /Merel takes Desperate Action/,
      Riposte: /Lucan ripostes/,
      Foresee: /Sybil takes a card from the predictions/,
      tie: /are now trump.*broke the tie/,
      wound: /Bandit takes .* as a wound/,
      death: /kills Bandit/,
    });
    const fight = new Fight(it, gm, heroes, goals);
    const trump = async () => (await spectator.screen()).trump;
    await goals.pursue(() => fight.step(), 1500);
    // A tie-break can land on the suit that was trump already.
    fight.wantsTie = true;
    await until(
      "a new trump",
      async () => fight.trumps.add(await trump()).size > 1,
      () => fight.step(),
      1500,
    );
    const announced = (await spectator.story()).findLast((entry) => /are now trump/.test(entry));
    for (const seat of it.present) assert.match(announced, new RegExp(`^${(await seat.screen()).trump}`, "i"));
    await spectator.sees("Dead", spectator.figure(VICTIM));

    await leaks.assertNone();
    leaks.assertCatches(heroes[6], heroes[0]);
    leaks.assertCatches(gm, spectator);
    leaks.assertCatches(heroes[1], gm);
  }),
);

/** Plays each character towards whatever the log still lacks. */
class Fight {
  trumps = new Set();
  wantsTie = false;
  /** The card that the defender has been told to play. */
  #defence;

  constructor(it, gm, heroes, goals) {
    Object.assign(this, { it, gm, heroes, goals });
  }

  async step() {
    const { seat, screen } = await this.it.awaited([...this.heroes, this.gm]);
    assert.ok(seat, "In a fight the table always waits for someone");
    this.trumps.add(screen.trump);
    const offers = (move) => screen.moves.some(({ label }) => label === move);
    if (/attacks you$/.test(screen.title) && screen.playable.length > 0) return this.#defend(seat, screen);
    if (screen.title === "Will you pray?") return this.goals.has("Pray") ? seat.play() : seat.decline();
    if (screen.title === "Unleash your Study") return seat.play({ target: this.#target() });
    if (screen.title !== "Your turn") return seat.follow();
    if (offers("Unleash")) return seat.play();
    const power = ["Steal", "Reload", "Study", "Riposte", "Foresee"].find((one) => offers(one) && this.goals.has(one));
    if (power) return seat.play({ move: power });
    if (offers("Draw a card")) return seat.play({ move: "Draw a card" });
    return seat === this.gm ? seat.press("Pass", seat.controls) : this.#mainAction(seat, screen, offers);
  }

  #target() {
    return this.goals.has("death") ? VICTIM : WALL;
  }

  #defend(seat, { playing }) {
    const told = this.#defence;
    this.#defence = undefined;
    if (told) return seat.play({ cards: (playable) => [playable.find(({ name }) => name === told.name)] });
    return seat.play({ cards: playing === WALL && this.goals.has("Riposte") ? highest : lowest });
  }

  async #mainAction(seat, screen, offers) {
    const { goals } = this;
    if (goals.has("Desperate Action") && offers("Desperate Action")) return seat.play({ move: "Desperate Action" });
    for (const brew of ["Poison", "Shield"].filter((one) => goals.has(one))) {
      if (offers(brew)) return seat.play({ move: brew, target: brew === "Poison" ? WALL : "Colt" });
      if (offers(`Set aside for ${brew}`))
        return seat.play({ move: `Set aside for ${brew}`, cards: (playable) => playable.slice(0, 3) });
    }
    if (screen.playable.length === 0) return seat.play({ move: "Rest" });
    // A Duelist must lose before there is anything to riposte, and a Priest is asked to pray only on a loss.
    if (seat.name === "Lucan" && (goals.has("Riposte") || goals.has("Pray")))
      return seat.play({ move: "Attack", target: WALL, cards: lowest });
    const tie = (this.wantsTie || goals.has("tie")) && (await this.#findTie(seat, screen));
    if (tie) {
      this.#defence = tie.theirs;
      return seat.play({ move: "Attack", target: tie.target, cards: () => [tie.mine] });
    }
    if (goals.has("death") || (seat.name === "Brand" && goals.has("Attack")))
      return seat.play({ move: "Attack", target: this.#target(), cards: highest });
    return seat.press("Pass", seat.controls);
  }

  /** Looks over the other players' shoulders for a card of the same rank, with neither a trump. */
  async #findTie(attacker, { playable, trump }) {
    const sturdy = this.heroes.filter((hero) => hero !== attacker && PARTY[hero.name] !== "Wizard");
    for (const hero of sturdy) {
      const plain = (await hero.screen()).cards.filter(({ suit, label }) => suit !== trump && !/blocked/.test(label));
      for (const theirs of plain) {
        const mine = playable.find(({ rank, suit }) => rank === theirs.rank && suit !== trump);
        if (mine) return { target: hero.name, mine, theirs };
      }
    }
    return undefined;
  }
}

test(
  "Showdown: a card in a contest can be changed, and stays hidden until the reveal, as health cards do from all",
  evening(async (it) => {
    const gm = await it.host("Showdown");
    const leaks = new LeakCheck(it, gm);
    const brand = await it.join("Brand", "Fighter");
    const lucan = await it.join("Lucan", "Duelist");
    const spectator = await it.watch();
    await gm.press("Others, options");
    await gm.press("Contest", gm.group("Kind"));
    await gm.choose("Pick a new order", "Brand", "Lucan");
    await gm.tap(gm.dialog.getByRole("button", { name: "Contest", exact: true }).last());

    const { playable } = await brand.screen();
    const [first, second] = [playable[0], playable.at(-1)];
    await brand.play({ cards: lowest });
    await spectator.sees("Waiting for Lucan", spectator.prompt);
    await brand.play({ move: "Change card", cards: highest });
    assert.ok((await brand.hand()).includes(first.name), "the first card is back in the hand");

    // With one pack, each card is in one place, so that naming it at all gives it away.
    const committed = brand.traffic.version;
    const sentTo = (seat) => cardsIn(seat.traffic.frames.map(({ text }) => text).join("\n"));
    const [[firstCard], [secondCard]] = [cardsIn(first.name), cardsIn(second.name)];
    for (const seat of [gm, lucan, spectator]) assert.ok(!sentTo(seat).includes(secondCard), `${seat.name} saw it`);

    await lucan.play();
    const result = spectator.log.getByRole("button", { name: /Brand (wins|loses) the contest/ });
    await result.getByRole("img", { name: second.name }).waitFor();
    for (const seat of [gm, lucan, spectator]) {
      assert.ok(sentTo(seat).includes(secondCard));
      assert.ok(!sentTo(seat).includes(firstCard), `${seat.name} saw the card that was taken back`);
    }
    const health = leaks.hiddenFromAll(committed);
    assert.equal(health.length, 4 + 3);
    await leaks.assertNone();

    const caught = (card, seat) =>
      leaks.find([{ message: { reply: { hint: card } }, version: committed }], seat.holds).length > 0;
    for (const seat of it.present) {
      assert.ok(caught(health[0], seat), `the check would let ${seat.name} see a health card`);
      assert.equal(caught(secondCard, seat), seat !== brand);
    }
  }),
);

test(
  "Showdown: two friends duel with no GM, and start a rematch",
  evening(async (it) => {
    const sabine = await it.start("Showdown", "Duel a friend", PHONE);
    const leaks = new LeakCheck(it, sabine);
    Object.assign(sabine, { name: "Sabine", holds: ["Sabine"] });
    await it.sitDown(sabine, "Sabine", "Fighter");
    it.invite = await sabine.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    const quill = await it.join("Quill", "Wizard", LAPTOP);
    await sabine.dialog.waitFor({ state: "detached" });

    // Quill throws the fight, to keep it short.
    async function step() {
      const { seat, screen } = await it.awaited([sabine, quill]);
      if (seat === sabine || screen.playable.length === 0) return seat.follow();
      if (/attacks you$/.test(screen.title)) return quill.play({ cards: lowest });
      return screen.moves.some(({ label }) => label === "Rest") ? quill.decline() : quill.follow();
    }
    await new Goals(quill, { win: /Sabine wins the duel/ }).pursue(step, 600);
    await sabine.sees("You win", sabine.prompt);
    await quill.sees("Sabine wins", quill.prompt);

    await sabine.press("Rematch");
    await sabine.choose("Rematch");
    await quill.sees("Sabine wants a rematch", quill.prompt);
    await quill.press("Rematch");
    await quill.choose("Thief", "Rematch");
    await quill.sees("Thief", quill.controls);
    assert.equal((await it.awaited([sabine, quill])).seat, quill, "the loser goes first");
    assert.equal((await sabine.hand()).length, 5);
    await leaks.assertNone();
  }),
);
