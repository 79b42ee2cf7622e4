import assert from "node:assert/strict";
import { test } from "node:test";
import { evening, Goals, until } from "./support/evening.mjs";
import { LeakCheck } from "./support/leaks.mjs";
import { highest, lowest } from "./support/seat.mjs";

const MOST_TAPS = 3;

test(
  "Four Suits: a GM and a hero of each class play an evening, through a crash, and no card leaks",
  evening(async (it) => {
    const gm = await it.host("Four Suits");
    const leaks = new LeakCheck(it, gm);
    const bran = await it.join("Bran", "Warrior");
    const vesper = await it.join("Vesper", "Rogue");
    const ilyra = await it.join("Ilyra", "Mage");
    const odo = await it.join("Odo", "Priest");
    const spectator = await it.watch();
    const table = { it, gm, spectator, bran, vesper, ilyra, odo, heroes: [bran, vesper, ilyra, odo] };

    await check(table, vesper, "Stealth");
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

const logged = async ({ spectator }, pattern) => (await spectator.story()).some((entry) => pattern.test(entry));

/** Outside a fight, lets every window go by. */
async function passWindows({ it, heroes }) {
  for (let next = await it.awaited(heroes); next.seat; next = await it.awaited(heroes)) await next.seat.decline();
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
  assert.ok((await hero.play({ cards: highest })) <= MOST_TAPS, "taps to answer a check");
  const entry = spectator.log.getByRole("button", { name: new RegExp(`${hero.name} (passes|fails) the`) });
  await entry.getByRole("img", { name: card.name }).waitFor();
  const [, verdict, total] = /(passes|fails).* = (\d+) against/.exec(await entry.textContent());
  assert.equal(verdict, total > 8 ? "passes" : "fails");
  assert.equal((await hero.hand()).length, 4, "the spent card is replaced");
}

async function scry(table) {
  const { gm, ilyra, spectator } = table;
  await until(
    "a Scrying to work",
    () => logged(table, /Ilyra may ask the GM one question/),
    async () => {
      if (await logged(table, /Ilyra scries/)) await timePasses(gm, "New session");
      await ilyra.play({ move: "Scrying", cards: highest });
      await passWindows(table);
    },
  );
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
  const { vesper } = table;
  await vesper.play({ move: "Filch", cards: highest });
  await passWindows(table);
  assert.ok(await logged(table, /Vesper tries to filch a card/));
}

async function timePasses(gm, ...choices) {
  await gm.press("Time passes");
  await gm.choose(...choices);
}

async function prayForSmite(table) {
  const { gm, odo, spectator } = table;
  await until(
    "a prayer to be granted",
    async () => /Smite is granted/.test((await spectator.story()).findLast((entry) => /Smite|^A new/.test(entry))),
    async () => {
      await timePasses(gm, "New day");
      await odo.play({ move: "Pray for Smite", cards: lowest });
      await passWindows(table);
    },
  );
}

async function startFight({ gm }) {
  await gm.enter("Who, and how many", "2 cellar oozes");
  await gm.enter("Who, and how many", "bog ogre");
  await gm.press("Start the fight", gm.prompt);
}

/** Fights on, with new opponents if need be, until all of these have happened. A goal named for a move is played. */
async function fight(table) {
  const { it, gm, spectator, heroes } = table;
  const goals = new Goals(spectator, {
    hit: /Bran (strikes|fells)/,
    berserk: /Bran .* \+ Berserk/,
    Protection: /Odo raises Protection/,
    "Ember Dart": /Ilyra (strikes|fells|fails to hurt) .* with Ember Dart/,
    Smite: /Odo (strikes|fells|fails to hurt) .* with Smite/,
    damage: /short by \d+, so \w+ loses/,
    round: /^Round 2/,
  });
  const taps = { attack: [], defend: [], pay: [] };
  const counted = () => Object.values(taps).every((counts) => counts.length > 0);
  const free = async () => /^(Your turn)?$/.test((await it.awaited(heroes)).screen?.title ?? "");
  await startFight(table);

  async function step() {
    const { seat, screen } = await it.awaited(heroes);
    if (!seat) return runOpponents(table);
    if (/attacks you$/.test(screen.title)) {
      if (taps.defend.length === 0) await crashIn(table, seat);
      // A poor defence hurries the damage along.
      taps.defend.push(await seat.play({ cards: taps.pay.length === 0 ? lowest : highest }));
    } else if (/hits you$/.test(screen.title)) {
      taps.pay.push(await seat.play());
      assert.ok((await seat.hand()).length < screen.cards.length, "a blow costs a card");
    } else if (screen.title === "Your turn") {
      const offered = screen.moves.map(({ label }) => label);
      const move = offered.find((label) => goals.has(label));
      if (move) await seat.play({ move });
      else if (seat === table.bran && offered.includes("Attack")) taps.attack.push(await seat.play({ move: "Attack" }));
      else await seat.press("Done", seat.controls);
    } else if (screen.title === "Alter the flip?") await seat.decline();
    else await seat.follow();
  }
  await goals.pursue(step, 600);
  await until("a defence and a payment by hand", counted, step, 600);
  await until("the table to be free", free, step);
  for (const [what, counts] of Object.entries(taps)) assert.ok(Math.max(...counts) <= MOST_TAPS, `taps to ${what}`);

  await gm.press("End fight");
  await spectator.sees("The story goes on", spectator.prompt);
}

async function runOpponents(table) {
  const { gm } = table;
  const { title } = await gm.screen();
  if (/can attack$/.test(title)) return gm.press("Attack", gm.controls);
  if (!/beaten$|down$/.test(title)) return gm.press(/^(Opponents’ turn|Next round)/, gm.prompt);
  await gm.press("End fight", gm.prompt);
  await timePasses(gm, "New adventure");
  await prayForSmite(table);
  await startFight(table);
}

/** The server dies while a hero is choosing a defence. */
async function crashIn({ it, spectator, heroes }, defender) {
  const look = async () => ({
    hands: await Promise.all(heroes.map((hero) => hero.hand())),
    prompts: await Promise.all(it.present.map(async (seat) => (await seat.screen()).title)),
    story: (await spectator.story()).filter((entry) => entry !== "While you were away"),
  });
  const before = await look();
  await it.crash();
  assert.deepEqual(await look(), before);
  assert.ok((await defender.screen()).asked);
}

async function advance(table) {
  const { gm, bran } = table;
  await timePasses(gm, "New adventure");
  await until(
    "Bran to gain a Level",
    () => logged(table, /Bran reaches Level 5/),
    async () => {
      await timePasses(gm, "Advance a hero", "Bran", "Advance a hero");
      await passWindows(table);
    },
  );
  assert.equal((await bran.hand()).length, 5);
}
