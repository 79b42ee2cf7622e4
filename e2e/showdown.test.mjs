import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { arrangeDuel, winDuel } from "./support/duel.mjs";
import { LeakCheck } from "./support/leaks.mjs";
import { repeatUntil } from "./support/loops.mjs";
import { cardsIn } from "./support/notation.mjs";
import { highest, lowest, named } from "./support/seat.mjs";
import { AS_WRITTEN, withSession } from "./support/session.mjs";
import { SOAK_ONLY } from "./support/soak.mjs";

/** The heroes in the order of their turns, each with the cards of their hand that the test relies on. */
const PARTY = [
  ["Lucan", "Duelist", "4c"],
  ["Merel", "Wizard", "Ad"],
  ["Pell", "Thief", ""],
  ["Brand", "Fighter", "Ah 9c"],
  ["Maren", "Priest", ""],
  ["Colt", "Gunslinger", ""],
  ["Sybil", "Seer", "9d"],
];

const CARDS = {
  trumpFlip: "7s",
  // The Bandit is there to die, at the third hit, and the Kraken to last.
  bandit: "4d 5d",
  kraken: "Kh",
  wastedPrayer: "2h",
  // The attacker's card wins, and makes hearts trump.
  tieBreak: "Qh 6d",
};

test(
  "Showdown: all seven classes use their powers, a tie changes trump, someone dies, and no card leaks",
  SOAK_ONLY,
  withSession(async (session) => {
    const { server } = session;
    await server.reserveCards(...Object.values(CARDS), ...PARTY.map(([, , cards]) => cards));
    await server.queueCards(CARDS.trumpFlip);
    const gm = await session.host("Showdown", AS_WRITTEN);
    const leaks = new LeakCheck(session, gm);
    const heroes = [];
    for (const [name, className, cards] of PARTY) {
      await server.queueCards(cards);
      heroes.push(await session.join(name, className));
    }
    const [lucan, merel, pell, brand, maren, colt, sybil] = heroes;
    const spectator = await session.watch();
    await server.queueCards(CARDS.bandit);
    await gm.enter("Who, and how many", "Bandit");
    await server.queueCards(CARDS.kraken);
    await gm.enter("Who, and how many", "Kraken");
    await gm.press("Start the fight", gm.prompt);
    await gm.choose("Start the fight");
    assert.equal((await spectator.screen()).trump, "spades");

    const attack = (seat, target, cards) => seat.play({ move: "Attack", target, cards });
    const firstThree = (playable) => playable.slice(0, 3);

    /** Gives the suggested answers until someone's turn comes. */
    async function finishAction() {
      const next = () => session.nextToMove([...heroes, gm]);
      const isTurn = async () => (await next()).screen.title === "Your turn";
      await repeatUntil("the next turn", isTurn, async () => (await next()).seat.playSuggested());
    }

    // A Duelist must lose before there is anything to riposte, and a Priest is asked to pray only on a loss.
    await attack(lucan, "Kraken", named("4c"));
    await gm.play({ cards: named(CARDS.kraken) });
    await maren.sees("Will you pray?", maren.prompt);
    await server.queueCards(CARDS.wastedPrayer);
    await maren.play({ move: "Pray" });

    await merel.play({ move: "Study" });
    await merel.play({ move: "Desperate Action" });
    await attack(merel, "Bandit", named("Ad"));
    await finishAction();

    await pell.play({ move: "Steal", target: "Kraken" });
    await pell.play({ move: "Set aside for Poison", cards: firstThree });
    await pell.play({ move: "Poison", target: "Kraken" });

    await attack(brand, "Bandit", named("Ah"));
    await finishAction();

    // The prayer has cost Maren her draw.
    await maren.play({ move: "Set aside for Shield", cards: firstThree });
    await maren.play({ move: "Shield", target: "Colt" });

    // The Bandit has no card left, so any attack hits.
    await colt.play({ move: "Reload" });
    await attack(colt, "Bandit", lowest);
    await finishAction();
    await spectator.sees("Dead", spectator.figure("Bandit"));

    await sybil.play({ move: "Foresee" });
    await attack(sybil, "Brand", named("9d"));
    await server.queueCards(CARDS.tieBreak);
    await brand.play({ cards: named("9c") });
    await maren.sees("Will you pray?", maren.prompt);
    await maren.decline();
    await finishAction();
    for (const seat of session.openSeats) assert.equal((await seat.screen()).trump, "hearts");

    await gm.press("Pass", gm.controls);
    await finishAction();

    await lucan.play({ move: "Riposte" });
    await lucan.press("Pass", lucan.controls);
    await merel.play({ move: "Unleash" });
    await merel.play({ target: "Kraken" });

    await spectator.assertLogged(
      /Pell steals a card from/,
      /Pell poisons Kraken/,
      /Brand hits/,
      /Maren prays on/,
      /Maren shields/,
      /Colt reloads/,
      /Colt switches hands/,
      /Merel unleashes a Study/,
      /Merel takes Desperate Action/,
      /Lucan ripostes/,
      /Sybil takes a card from the predictions/,
      /^Hearts are now trump.*broke the tie/,
      /Bandit takes .* as a wound/,
      /kills Bandit/,
    );
    await leaks.assertNone();
    leaks.assertCatches(sybil, pell);
    leaks.assertCatches(gm, spectator);
    leaks.assertCatches(brand, gm);
  }),
);

test(
  "Showdown: a card in a contest can be changed, and stays hidden until the reveal, as health cards do from all",
  withSession(async (session) => {
    const gm = await session.host("Showdown", AS_WRITTEN);
    const leaks = new LeakCheck(session, gm);
    const brand = await session.join("Brand", "Fighter");
    const lucan = await session.join("Lucan", "Duelist");
    const spectator = await session.watch();
    await gm.press("Others, options");
    await gm.press("Contest", gm.group("Kind"));
    await gm.choose("Brand", "Lucan");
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
      leaks.find([{ message: { reply: { hint: card } }, version: committed }], seat.ownHands).length > 0;
    for (const seat of session.openSeats) {
      assert.ok(caught(health[0], seat), `the check would let ${seat.name} see a health card`);
      assert.equal(caught(secondCard, seat), seat !== brand);
    }
  }),
);

test(
  "Showdown: two friends duel with no GM, and start a rematch",
  SOAK_ONLY,
  withSession(async (session) => {
    const sabine = await session.start("Showdown", "Duel a friend", PHONE, AS_WRITTEN);
    const leaks = new LeakCheck(session, sabine);
    Object.assign(sabine, { name: "Sabine", ownHands: ["Sabine"] });
    await session.createHero(sabine, "Sabine", "Fighter");
    session.invite = await sabine.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    await arrangeDuel(session.server);
    const quill = await session.join("Quill", "Wizard", LAPTOP);
    await sabine.dialog.waitFor({ state: "detached" });

    await winDuel(sabine, async () => {
      const { seat, screen } = await session.nextToMove([sabine, quill]);
      // Quill passes every turn, to keep it short.
      const mayPass = screen.moves.some(({ label }) => label === "Rest");
      await (mayPass ? seat.decline() : seat.playSuggested());
    });
    await quill.assertLogged(/Sabine wins the duel/);
    await sabine.sees("You win", sabine.prompt);
    await quill.sees("Sabine wins", quill.prompt);

    await sabine.press("Rematch");
    await sabine.choose("Rematch");
    await quill.sees("Sabine wants a rematch", quill.prompt);
    await quill.press("Rematch");
    await quill.choose("Thief", "Rematch");
    await quill.sees("Thief", quill.controls);
    assert.equal((await session.nextToMove([sabine, quill])).seat, quill, "the loser goes first");
    assert.equal((await sabine.hand()).length, 5);
    await leaks.assertNone();
  }),
);
