import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { evening, Goals, pickHero, until } from "./support/evening.mjs";
import { LeakCheck } from "./support/leaks.mjs";

const GAMES = [
  {
    game: "Four Suits",
    classes: ["Warrior", "Priest", "Rogue"],
    foe: "Cellar Ooze",
    async callCheck(gm, name) {
      await gm.tap(gm.group(name, gm.controls).getByRole("button").first());
      await gm.press("8", gm.group("Difficulty"));
    },
  },
  {
    game: "Showdown",
    classes: ["Fighter", "Duelist", "Gunslinger"],
    foe: "Mine Troll",
    async callCheck(gm, name) {
      await gm.press(name, gm.group("Who"));
      await gm.press("Easy", gm.group("Target to beat"));
    },
  },
];

const SCENE = {
  title: "The flooded cellar",
  seen: "Something moves under the water.",
  secret: "The key is inside it.",
};

for (const kit of GAMES) {
  test(
    `${kit.game}: two evenings with a restart between, and a third on another server`,
    evening(async (it) => {
      const gm = await it.host(kit.game);
      const leaks = new LeakCheck(it, gm);
      const first = await firstEvening(it, kit, gm);
      for (const seat of it.present) await it.leave(seat);
      await it.server.kill();
      await it.server.restart();
      const second = await secondEvening(it, kit, first);
      await leaks.assertNone();
      await moveServer(it, kit, second);
    }),
  );

  test(
    `${kit.game}: a television and a borrowed phone show no other hand`,
    evening(async (it) => {
      const gm = await it.host(kit.game);
      const leaks = new LeakCheck(it, gm);
      const bran = await it.join("Bran", kit.classes[0]);
      await gm.menu("Show on a television");
      const link = await gm.dialog.getByRole("textbox", { name: "Display link" }).inputValue();
      await gm.choose("Close");
      const television = await it.open("Television", LAPTOP, link);
      await television.figure("Bran").waitFor();

      const bransHand = await bran.hand();
      await bran.menu("Share this device");
      await pickHero(bran.dialog, "Odo", kit.classes[1]);
      await bran.choose("Deal them in");
      bran.holds = ["Bran", "Odo"];
      await bran.button("Pass to Odo").waitFor();
      await gm.enter("Message", "@Bran you smell smoke");
      await kit.callCheck(gm, "Odo");
      await television.sees("Waiting for Odo", television.prompt);
      const onBransScreen = await cardsOnScreen(bran);

      await bran.press("Pass to Odo");
      await bran.sees("Everyone else, look away.");
      assert.deepEqual(await cardsOnScreen(bran), []);
      await bran.press("I am Odo");
      await bran.sees("Odo", bran.controls);
      const odosHand = await bran.hand();
      assert.equal(odosHand.length, 4);
      assert.deepEqual(common(onBransScreen, odosHand), []);
      assert.deepEqual(common(await cardsOnScreen(bran), bransHand), []);
      assert.deepEqual(common(await cardsOnScreen(television), [...bransHand, ...odosHand]), []);

      await bran.play();
      await television.sees(/Odo (passes|fails)/);
      await bran.press("Log and chat");
      await bran.sees(/Odo (passes|fails)/, bran.log);
      assert.equal(await bran.page.getByText("you smell smoke").count(), 0);
      assert.deepEqual(common(await cardsOnScreen(bran), bransHand), []);
      await bran.choose("Close");

      // After a reload nobody knows who is holding the phone.
      await bran.page.reload();
      await bran.button("I am Bran").waitFor();
      assert.deepEqual(await cardsOnScreen(bran), []);
      await bran.press("I am Bran");
      await bran.seated();
      assert.deepEqual(await bran.hand(), bransHand);
      assert.ok(!television.traffic.includes("you smell smoke"));
      await leaks.assertNone();
    }),
  );
}

const common = (cards, others) => cards.filter((card) => others.includes(card));

/** Every card that the page draws or speaks, in sight or not. The rule about a trump’s 2 and 3 names none. */
async function cardsOnScreen({ page }) {
  return (await page.content()).match(/(?<!2 and )\b\w+ of (clubs|diamonds|hearts|spades)/g) ?? [];
}

async function check(kit, gm, hero) {
  const results = async () => (await gm.story()).filter((entry) => /^\w+ (passes|fails) the/.test(entry)).length;
  const before = await results();
  await kit.callCheck(gm, hero.name);
  await hero.play();
  assert.equal(await results(), before + 1);
}

async function firstEvening(it, kit, gm) {
  const bran = await it.join("Bran", kit.classes[0]);
  const odo = await it.join("Odo", kit.classes[1]);
  await prepareScene(gm, kit.foe);
  await undoCheck(kit, gm, bran);
  for (const words of [...Object.values(SCENE), kit.foe]) assert.ok(!bran.traffic.includes(words), words);

  await gm.press("Binder");
  await gm.choose("Put into play");
  await bran.figure(kit.foe).waitFor();
  await gm.sees(`A fight with ${kit.foe} begins`, gm.log);

  const vesper = await it.join("Vesper", kit.classes[2]);
  await new Goals(gm, { "the latecomer’s turn": /^Vesper (passes|tries to filch)/ }).pursue(async () => {
    const { seat, screen } = await it.awaited([vesper, bran, odo, gm]);
    if (screen.moves.some(({ label }) => label === "Filch")) await seat.play({ move: "Filch" });
    else if (screen.moves.some(({ label }) => label === "Rest")) await seat.press("Pass", seat.controls);
    else await seat.follow();
  });
  while (/filch/.test((await vesper.screen()).title)) await vesper.decline();

  await overrule(kit, gm, bran, odo);
  await gm.press(/^End (the )?fight/, gm.prompt);
  await bran.sees(SCENE.seen);
  assert.ok(!bran.traffic.includes(SCENE.secret));
  return { gm, bran, odo, vesper, hand: await bran.hand() };
}

async function prepareScene(gm, foe) {
  await gm.press("Binder");
  await gm.choose("New scene");
  await gm.dialog.getByRole("textbox", { name: "Title" }).fill(SCENE.title);
  await gm.dialog.getByRole("textbox", { name: "What the players see" }).fill(SCENE.seen);
  await gm.dialog.getByRole("textbox", { name: "For your eyes only" }).fill(SCENE.secret);
  await gm.enter("Who, and how many", foe, gm.dialog);
  await gm.dialog.getByRole("checkbox", { name: "The fight starts at once" }).check();
  await gm.choose("Save");
  await gm.sees("Hidden", gm.dialog.getByRole("listitem"));
  await gm.choose("Close");
}

/** The card drew another, so the player has to ask. */
async function undoCheck(kit, gm, hero) {
  const hand = await hero.hand();
  await check(kit, gm, hero);
  await hero.menu("Ask to undo");
  await gm.press("Yes", gm.page.getByRole("list", { name: "Requests" }));
  await gm.sees("The GM undoes", gm.log);
  assert.ok((await gm.story()).some((entry) => /^Undone: Bran (passes|fails)/.test(entry)));
  assert.deepEqual(await hero.hand(), hand);
  await hero.play();
}

async function overrule(kit, gm, bran, odo) {
  async function override(who, what, fill) {
    await gm.press("Override");
    await gm.choose(who, what);
    await fill?.();
    await gm.tap(gm.dialog.locator(".btn--go"));
  }
  const cards = (await bran.hand()).length;
  await override("Bran", "Deal cards");
  assert.equal((await bran.hand()).length, cards + 1);
  await override("Odo", "Add a condition", async () => {
    await gm.dialog.getByRole("textbox", { name: "Condition" }).fill("Soaked");
    await gm.choose("Lower Bonus", "Until removed");
  });
  await odo.sees("Soaked", odo.controls);
  await override(kit.foe, "Kill");
  await bran.sees(/Defeated|Dead/, bran.figure(kit.foe));

  await odo.press("Log and chat");
  assert.equal(await odo.log.getByText("Override", { exact: true }).count(), 3);
  await odo.choose("Close");
}

async function secondEvening(it, kit, last) {
  async function comeBack(seat) {
    const tab = await it.reopen(seat);
    await tab.tap(
      tab.page.getByRole("region", { name: "Your tables" }).getByRole("button", { name: kit.game }).first(),
    );
    await tab.seated();
    return tab;
  }
  const [gm, bran] = [await comeBack(last.gm), await comeBack(last.bran)];
  assert.deepEqual(await bran.hand(), last.hand);
  await bran.sees(SCENE.seen);
  await gm.sees("Soaked", gm.figure("Odo"));
  await gm.press("Time passes");
  await gm.choose("New session");
  await bran.menu("The story so far");
  await bran.sees(kit.foe, bran.dialog);
  await bran.choose("Close");

  for (const name of ["Odo", "Vesper"]) {
    await gm.sees("Away", gm.figure(name));
    await gm.tap(gm.figure(name));
    await gm.choose("Sit out", "Sit out");
  }
  await gm.enter("Who, and how many", kit.foe);
  await gm.press("Start the fight", gm.prompt);
  if (kit.game === "Showdown") await gm.choose("Start the fight");
  await playRound(it, gm, bran);
  return { gm, bran };
}

/** Only Bran and the GM are here, so a round that ends has waited for nobody else. */
async function playRound(it, gm, bran) {
  const round = async () => (await gm.story()).map((entry) => /^Round (\d+)/.exec(entry)?.[1]).findLast(Boolean);
  const first = await round();
  await until(
    "the next round",
    async () => (await round()) !== first,
    async () => {
      const { seat, screen } = await it.awaited([bran, gm]);
      if (seat && screen.playing) {
        const free = screen.title === "Your turn" && !screen.moves.some(({ label }) => label === "Draw a card");
        await (free ? seat.decline() : seat.follow());
      } else if (/can attack$/.test(screen?.title)) await gm.press("Skip", gm.controls);
      else await gm.tap(gm.prompt.locator(".btn--go"));
    },
  );
}

async function moveServer(it, kit, last) {
  const hand = await last.bran.hand();
  const home = await it.reopen(last.gm);
  await home.press("Look after");
  const [download] = await Promise.all([home.page.waitForEvent("download"), home.choose("Export")]);
  const file = await download.path();
  await last.gm.sees(/export/, last.gm.log);

  await it.moveHouse();
  const gm = await it.open("GM", LAPTOP);
  await gm.page.getByLabel("Import a table").setInputFiles(file);
  await gm.sees("The GM undoes", gm.log);
  await it.readInvite(gm);
  const bran = await it.open("Bran", PHONE, it.invite);
  await bran.press("I already have a hero");
  await bran.choose("Bran");
  await gm.press("Let them in");
  await bran.sees("Bran", bran.controls);
  assert.deepEqual(await bran.hand(), hand);

  await playRound(it, gm, bran);
  await gm.press(/^End (the )?fight/);
  await check(kit, gm, bran);
  await gm.press("Binder");
  await gm.sees(SCENE.title, gm.dialog);
}
