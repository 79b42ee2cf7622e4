import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { LeakCheck } from "../support/leaks.mjs";
import { repeatUntil } from "../support/loops.mjs";
import { AS_WRITTEN, pickHero, withSession } from "../support/session.mjs";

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

for (const setup of GAMES) {
  test(
    `${setup.game}: two sessions with a restart between, and a third on another server`,

    withSession(async (session) => {
      const gm = await session.host(setup.game, AS_WRITTEN);
      const leaks = new LeakCheck(session, gm);
      const first = await firstSession(session, setup, gm);
      for (const seat of session.openSeats) await session.leave(seat);
      await session.server.kill();
      await session.server.restart();
      const second = await secondSession(session, setup, first);
      await leaks.assertNone();
      await moveServer(session, setup, second);
    }),
  );

  test(
    `${setup.game}: a television and a borrowed phone show no other hand`,
    withSession(async (session) => {
      const gm = await session.host(setup.game);
      const leaks = new LeakCheck(session, gm);
      const bran = await session.join("Bran", setup.classes[0]);
      await gm.menu("Show on a television");
      const link = await gm.dialog.getByRole("textbox", { name: "Display link" }).inputValue();
      await gm.choose("Close");
      const television = await session.open("Television", LAPTOP, link);
      await television.figure("Bran").waitFor();

      const bransHand = await bran.hand();
      await bran.menu("Share this device");
      await pickHero(bran.dialog, "Odo", setup.classes[1]);
      await bran.choose("Deal them in");
      bran.ownHands = ["Bran", "Odo"];
      await bran.button("Pass to Odo").waitFor();
      await gm.enter("Message", "@Bran you smell smoke");
      await setup.callCheck(gm, "Odo");
      await television.sees("Waiting for Odo", television.prompt);
      const onBransScreen = await cardsOnScreen(bran);

      await bran.press("Pass to Odo");
      await bran.sees("Everyone else, look away.");
      assert.deepEqual(await cardsOnScreen(bran), []);
      await bran.press("I am Odo");
      await bran.sees("Odo", bran.controls);
      const odosHand = await bran.hand();
      assert.equal(odosHand.length, 4);
      assert.deepEqual(inBoth(onBransScreen, odosHand), []);
      assert.deepEqual(inBoth(await cardsOnScreen(bran), bransHand), []);
      assert.deepEqual(inBoth(await cardsOnScreen(television), [...bransHand, ...odosHand]), []);

      await bran.play();
      await television.sees(/Odo (passes|fails)/);
      await bran.press("Log and chat");
      await bran.sees(/Odo (passes|fails)/, bran.log);
      assert.equal(await bran.page.getByText("you smell smoke").count(), 0);
      assert.deepEqual(inBoth(await cardsOnScreen(bran), bransHand), []);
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

const inBoth = (cards, others) => cards.filter((card) => others.includes(card));

/** Every card that the page draws or speaks, in sight or not. The rule about a trump’s 2 and 3 names none. */
async function cardsOnScreen({ page }) {
  return (await page.content()).match(/(?<!2 and )\b\w+ of (clubs|diamonds|hearts|spades)/g) ?? [];
}

async function check(setup, gm, hero) {
  const results = async () => (await gm.logEntries()).filter((entry) => /^\w+ (passes|fails) the/.test(entry)).length;
  const before = await results();
  await setup.callCheck(gm, hero.name);
  await hero.play();
  assert.equal(await results(), before + 1);
}

async function firstSession(session, setup, gm) {
  const bran = await session.join("Bran", setup.classes[0]);
  const odo = await session.join("Odo", setup.classes[1]);
  await prepareScene(gm, setup.foe);
  await undoCheck(setup, gm, bran);
  for (const words of [...Object.values(SCENE), setup.foe]) assert.ok(!bran.traffic.includes(words), words);

  await gm.press("Binder");
  await gm.choose("Put into play");
  await bran.figure(setup.foe).waitFor();
  await gm.sees(`A fight with ${setup.foe} begins`, gm.log);

  const vesper = await session.join("Vesper", setup.classes[2]);
  const vesperHasMoved = async () =>
    (await gm.logEntries()).some((entry) => /^Vesper (passes|tries to filch)/.test(entry));
  await repeatUntil("the latecomer’s turn", vesperHasMoved, async () => {
    const { seat, screen } = await session.nextToMove([vesper, bran, odo, gm]);
    if (screen.moves.some(({ label }) => label === "Filch")) await seat.play({ move: "Filch" });
    else if (screen.moves.some(({ label }) => label === "Rest")) await seat.press("Pass", seat.controls);
    else await seat.playSuggested();
  });
  while (/filch/.test((await vesper.screen()).title)) await vesper.decline();

  await overrule(setup, gm, bran, odo);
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

/** The check showed the player a new card, so undoing it takes the GM’s consent. */
async function undoCheck(setup, gm, hero) {
  const hand = await hero.hand();
  await check(setup, gm, hero);
  await hero.menu("Ask to undo");
  await gm.press("Yes", gm.page.getByRole("list", { name: "Requests" }));
  await gm.sees("The GM undoes", gm.log);
  assert.ok((await gm.logEntries()).some((entry) => /^Undone: Bran (passes|fails)/.test(entry)));
  assert.deepEqual(await hero.hand(), hand);
  await hero.play();
}

async function overrule(setup, gm, bran, odo) {
  async function override(who, what, fill) {
    await gm.press("Override");
    await gm.choose(who, what);
    await fill?.();
    await gm.tap(gm.dialog.locator(".btn--primary"));
  }
  const cards = (await bran.hand()).length;
  await override("Bran", "Deal cards");
  assert.equal((await bran.hand()).length, cards + 1);
  await override("Odo", "Add a condition", async () => {
    await gm.dialog.getByRole("textbox", { name: "Condition" }).fill("Soaked");
    await gm.choose("Lower Bonus", "Until removed");
  });
  await odo.sees("Soaked", odo.controls);
  await override(setup.foe, "Kill");
  await bran.sees(/Defeated|Dead/, bran.figure(setup.foe));

  await odo.press("Log and chat");
  assert.equal(await odo.log.getByText("Override", { exact: true }).count(), 3);
  await odo.choose("Close");
}

async function secondSession(session, setup, last) {
  async function comeBack(seat) {
    const tab = await session.reopen(seat);
    await tab.tap(
      tab.page.getByRole("region", { name: "Your tables" }).getByRole("button", { name: setup.game }).first(),
    );
    await tab.seated();
    return tab;
  }
  const gm = await comeBack(last.gm);
  const bran = await comeBack(last.bran);
  assert.deepEqual(await bran.hand(), last.hand);
  await bran.sees(SCENE.seen);
  await gm.sees("Soaked", gm.figure("Odo"));
  await gm.press("Time passes");
  await gm.choose("New session");
  await bran.menu("The story so far");
  await bran.sees(setup.foe, bran.dialog);
  await bran.choose("Close");

  for (const name of ["Odo", "Vesper"]) {
    await gm.sees("Away", gm.figure(name));
    await gm.tap(gm.figure(name));
    await gm.choose("Sit out", "Sit out");
  }
  await gm.enter("Who, and how many", setup.foe);
  await gm.press("Start the fight", gm.prompt);
  if (setup.game === "Showdown") await gm.choose("Start the fight");
  await playRound(session, gm, bran);
  return { gm, bran };
}

/** Only Bran and the GM are here, so a round that ends has waited for nobody else. */
async function playRound(session, gm, bran) {
  const round = async () => (await gm.logEntries()).map((entry) => /^Round (\d+)/.exec(entry)?.[1]).findLast(Boolean);
  const first = await round();
  await repeatUntil(
    "the next round",
    async () => (await round()) !== first,
    async () => {
      const { seat, screen } = await session.nextToMove([bran, gm]);
      if (seat && screen.playing) {
        const mayPass = screen.title === "Your turn" && !screen.moves.some(({ label }) => label === "Draw a card");
        await (mayPass ? seat.decline() : seat.playSuggested());
      } else if (/can attack$/.test(screen?.title)) await gm.press("Skip", gm.controls);
      else await gm.tap(gm.prompt.locator(".btn--primary"));
    },
  );
}

async function moveServer(session, setup, last) {
  const hand = await last.bran.hand();
  const home = await session.reopen(last.gm);
  await home.press("Look after");
  const [download] = await Promise.all([home.page.waitForEvent("download"), home.choose("Export")]);
  const file = await download.path();
  await last.gm.sees(/export/, last.gm.log);

  await session.switchServer();
  const gm = await session.open("GM", LAPTOP);
  await gm.page.getByLabel("Import a table").setInputFiles(file);
  await gm.sees("The GM undoes", gm.log);
  await session.readInvite(gm);
  const bran = await session.open("Bran", PHONE, session.invite);
  await bran.press("I already have a hero");
  await bran.choose("Bran");
  await gm.press("Let them in");
  await bran.sees("Bran", bran.controls);
  assert.deepEqual(await bran.hand(), hand);

  await playRound(session, gm, bran);
  await gm.press(/^End (the )?fight/);
  await check(setup, gm, bran);
  await gm.press("Binder");
  await gm.sees(SCENE.title, gm.dialog);
}
