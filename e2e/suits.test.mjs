import assert from "node:assert/strict";
import { test } from "node:test";
import { LeakCheck } from "./support/leaks.mjs";
import { repeatUntil } from "./support/loops.mjs";
import { highest, lowest, named } from "./support/seat.mjs";
import { AS_WRITTEN, withSession } from "./support/session.mjs";

const MAX_TAPS = 3;

/** The cards of the session, in the order that they come. Nobody holds their own suit, so there is no trump flip. */
const CARDS = {
  bran: "10d 9d 8d 7d",
  vesper: "Kh Qh Jh 10h",
  ilyra: "Kc Qc Jc 10c",
  odo: "2c 3s 4s 5s",
  vespersReplacement: "9h",
  bransReplacement: "6d",
  // The GM's flip loses to any card.
  scrying: "As",
  // The GM's flip, the card that Vesper peeks at, and her replacement.
  filch: "2d 3d 8h",
  // The GM's flip, which must be the higher, and Odo's replacement.
  prayer: "Kd 6s",
  // Low enough not to burn the card that casts the spell.
  spellFlip: "2h",
  ogresFlip: "7s",
  // Bran's flip and the GM's.
  advancement: "Qs 2s",
};

test(
  "Four Suits: a GM and a hero of each class play a session, through a crash, and no card leaks",
  withSession(async (session) => {
    const { server } = session;
    async function join(name, className, cards) {
      await server.queueCards(cards);
      return session.join(name, className);
    }
    await server.reserveCards(...Object.values(CARDS));
    const gm = await session.host("Four Suits", AS_WRITTEN);
    const leaks = new LeakCheck(session, gm);
    const bran = await join("Bran", "Warrior", CARDS.bran);
    const vesper = await join("Vesper", "Rogue", CARDS.vesper);
    const ilyra = await join("Ilyra", "Mage", CARDS.ilyra);
    const odo = await join("Odo", "Priest", CARDS.odo);
    const spectator = await session.watch();
    const table = { session, server, gm, spectator, bran, vesper, ilyra, odo, heroes: [bran, vesper, ilyra, odo] };

    await server.queueCards(CARDS.vespersReplacement);
    await check(table, vesper, "Stealth");
    await server.queueCards(CARDS.bransReplacement);
    await check(table, bran, "Might");
    await scry(table);
    await filch(table);
    await prayForSmite(table);
    await fight(table);
    await advance(table);

    await leaks.assertNone();
    leaks.assertCatches(vesper, bran);
    leaks.assertCatches(odo, gm);
    leaks.assertCatches(ilyra, spectator);
  }),
);

/** Lets every window go by, until nobody is asked anything but to take their turn. */
async function passWindows({ heroes }) {
  const asked = async () => {
    const screens = await Promise.all(heroes.map((hero) => hero.screen()));
    return heroes.find((_, i) => screens[i].asked && screens[i].title !== "Your turn");
  };
  const isClosed = async () => !(await asked());
  await repeatUntil("the windows to close", isClosed, async () => (await asked()).decline());
}

async function check(table, hero, ability) {
  const { gm, spectator } = table;
  const before = gm.taps;
  await gm.press(ability, gm.group(hero.name));
  await gm.press("8", gm.group("Difficulty"));
  await hero.sees(`${ability} check`, hero.prompt);
  assert.equal(gm.taps - before, 2, "clicks to call a check");
  await spectator.sees(`Waiting for ${hero.name}`, spectator.prompt);

  const [card] = highest((await hero.screen()).playable);
  assert.match(card.label, /\d%/, "a card shows its chance");
  assert.ok((await hero.play({ cards: highest })) <= MAX_TAPS, "taps to answer a check");
  const entry = spectator.log.getByRole("button", { name: new RegExp(`${hero.name} (passes|fails) the`) });
  await entry.getByRole("img", { name: card.name }).waitFor();
  const [, verdict, total] = /(passes|fails).* = (\d+) against/.exec(await entry.textContent());
  assert.equal(verdict, total > 8 ? "passes" : "fails");
  assert.equal((await hero.hand()).length, 4, "the spent card is replaced");
}

async function scry(table) {
  const { server, gm, ilyra, spectator } = table;
  await server.queueCards(CARDS.scrying);
  await ilyra.play({ move: "Scrying", cards: highest });
  await passWindows(table);
  await spectator.assertLogged(/Ilyra may ask the GM one question/);
  await ilyra.press("Ask the GM");
  await ilyra.dialog.getByRole("textbox", { name: "Your question" }).fill("Is the ferryman lying?");
  await ilyra.choose("Ask the GM");
  await gm.press("Answer Ilyra");
  await gm.dialog.getByRole("textbox", { name: "A true answer" }).fill("Only about the fare.");
  await gm.choose("Answer Ilyra");
  await ilyra.press("Log and chat");
  await ilyra.sees("Only about the fare.", ilyra.log);
  await ilyra.choose("Close");
  for (const words of ["ferryman lying", "about the fare"]) assert.ok(!spectator.traffic.includes(words));
}

async function filch(table) {
  const { server, vesper, spectator } = table;
  await server.queueCards(CARDS.filch);
  await vesper.play({ move: "Filch", cards: highest });
  await passWindows(table);
  await spectator.assertLogged(/Vesper tries to filch a card/);
}

async function timePasses(gm, ...choices) {
  await gm.press("Time passes");
  await gm.choose(...choices);
}

async function prayForSmite(table) {
  const { server, gm, odo, spectator } = table;
  await timePasses(gm, "New day");
  await server.queueCards(CARDS.prayer);
  await odo.play({ move: "Pray for Smite", cards: lowest });
  await passWindows(table);
  await spectator.assertLogged(/Smite is granted/);
}

async function fight(table) {
  const { gm, spectator } = table;
  await gm.enter("Who, and how many", "2 cellar oozes");
  await gm.enter("Who, and how many", "bog ogre");
  await gm.press("Start the fight", gm.prompt);
  await heroesAct(table);
  await ogreAttacks(table);
  await gm.press("Next round");
  await spectator.assertLogged(
    /Bran strikes/,
    /Bran .* \+ Berserk/,
    /Odo raises Protection/,
    /Ilyra (strikes|fells|fails to hurt) .* with Ember Dart/,
    /Odo (strikes|fells|fails to hurt) .* with Smite/,
    /short by 5, so Vesper loses/,
    /^Round 2/,
  );
  await gm.press("End fight");
  await spectator.sees("The story goes on", spectator.prompt);
}

async function heroesAct({ server, bran, ilyra, odo }) {
  assert.ok((await bran.play({ move: "Attack", target: "Cellar Ooze 1" })) <= MAX_TAPS, "taps to attack");
  await bran.sees("Go berserk?", bran.prompt);
  await bran.play({ move: "Go berserk" });

  await server.queueCards(CARDS.spellFlip);
  await ilyra.play({ move: "Ember Dart", target: "Bog Ogre", cards: named("Qc") });
  await ilyra.play({ cards: highest });

  await odo.play({ move: "Protection", cards: named("3s") });
  await odo.play({ move: "Smite", target: "Bog Ogre" });
  await odo.play({ cards: highest });
}

/** The ogre's 9 + 7 beats Vesper's 8 and the Protection of 3, and any of her cards can pay for it. */
async function ogreAttacks(table) {
  const { server, gm, vesper, ilyra } = table;
  await gm.press("Opponents’ turn");
  const ogre = gm.controls.getByRole("listitem").filter({ hasText: /^Bog Ogre/ });
  await gm.press("Vesper", ogre);
  await gm.press("Attack", ogre);
  await vesper.sees("Bog Ogre attacks you", vesper.prompt);
  await crashIn(table, vesper);

  await server.queueCards(CARDS.ogresFlip);
  assert.ok((await vesper.play({ cards: lowest })) <= MAX_TAPS, "taps to defend");
  await ilyra.sees("Alter the flip?", ilyra.prompt);
  await ilyra.decline();
  await vesper.sees("Bog Ogre hits you", vesper.prompt);
  assert.ok((await vesper.play()) <= MAX_TAPS, "taps to pay");
  assert.equal((await vesper.hand()).length, 3, "a blow costs a card");
}

/** The server dies while a hero is choosing a defence. */
async function crashIn({ session, spectator, heroes }, defender) {
  const look = async () => ({
    hands: await Promise.all(heroes.map((hero) => hero.hand())),
    prompts: await Promise.all(session.openSeats.map(async (seat) => (await seat.screen()).title)),
    log: (await spectator.logEntries()).filter((entry) => entry !== "While you were away"),
  });
  const before = await look();
  await session.crash();
  assert.deepEqual(await look(), before);
  assert.ok((await defender.screen()).asked);
}

async function advance(table) {
  const { server, gm, bran, spectator } = table;
  await timePasses(gm, "New adventure");
  await server.queueCards(CARDS.advancement);
  await timePasses(gm, "Advance a hero", "Bran", "Advance a hero");
  await passWindows(table);
  await spectator.assertLogged(/Bran reaches Level 5/);
  assert.equal((await bran.hand()).length, 5);
}
