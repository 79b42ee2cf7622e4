// The layout's rules at every size, for everyone at the table, through a fight and a story.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP } from "../support/browser.mjs";
import { FIGHTS, startFight } from "../support/fight.mjs";
import { layoutFaults, PHONES, SMALL_LAPTOP } from "../support/layout.mjs";
import { repeatUntil } from "../support/loops.mjs";
import { withSession } from "../support/session.mjs";
import { openStoryAs, STORIES, StoryPlayer } from "../support/story.mjs";

const FOES = { "Four Suits": ["bog ogre", "6 goblins", "5 wolves"], Showdown: ["bandit", "6 bandits", "5 bandits"] };
const NAMES = ["Bran", "Vesper", "Ilyra", "Odo"];
const TAPS_BETWEEN_LOOKS = 3;
const LOOKS = 4;

/** Shows the latest result at once, and changes the theme, so that both are seen. */
async function prepare({ page }) {
  await page.locator(".felt").dispatchEvent("click");
  await page.evaluate(() => {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "light" ? "dark" : "light";
  });
}

async function openTelevision(session, gm) {
  await gm.menu("Show on a television");
  const link = await gm.dialog.getByRole("textbox", { name: "Display link" }).inputValue();
  await gm.choose("Close");
  return session.open("Television", LAPTOP, link);
}

for (const { game, classes } of FIGHTS) {
  test(
    `${game}: one foe, seven and twelve fit every screen, with the party, the result and the prompt`,
    withSession(async (session) => {
      const gm = await session.host(game);
      const heroes = [];
      for (const [i, className] of classes.entries()) heroes.push(await session.join(NAMES[i], className));
      const spectator = await session.watch();
      const television = await openTelevision(session, gm);
      const faults = [];
      let looks = 0;
      async function look() {
        const { seat = heroes[0] } = await session.nextToMove(heroes);
        const moment = `${game} ${looks++}`;
        const sizes = [...PHONES, SMALL_LAPTOP];
        const ends = [PHONES[0], SMALL_LAPTOP];
        const views = new Map([
          [seat, sizes],
          [gm, ends],
          [spectator, ends.toReversed()],
          [television, [SMALL_LAPTOP]],
        ]);
        for (const [viewer, theirSizes] of views) {
          await prepare(viewer);
          faults.push(...(await layoutFaults(viewer, moment, theirSizes)));
        }
      }

      const [boss, six, five] = FOES[game];
      await gm.enter("Who, and how many", boss);
      await startFight(gm);
      await look();
      await gm.enter("Who, and how many", six);
      for (let i = 0; i < LOOKS * TAPS_BETWEEN_LOOKS; i++) {
        const { seat = gm } = await session.nextToMove(heroes);
        await seat.tapGold();
        if ((i + 1) % TAPS_BETWEEN_LOOKS === 0) await look();
      }
      await gm.enter("Who, and how many", five);
      await look();
      assert.deepEqual(faults, []);
    }),
  );
}

for (const { game, hero, adventure } of STORIES) {
  test(
    `${game}: a story's choices, checks and fights fit every phone`,
    withSession(async (session) => {
      const seat = await openStoryAs(session, game, adventure, hero);
      const player = new StoryPlayer(seat, { botFights: false });
      const faults = [];
      for (let step = 0; step < 8; step++) {
        await prepare(seat);
        faults.push(...(await layoutFaults(seat, `${game} story ${step}`, [SMALL_LAPTOP, ...PHONES])));
        let reads = 0;
        await player.playUntil("one step", () => reads++ > 0);
      }
      assert.deepEqual(faults, []);
    }),
  );
}

/** Runs in the page. It notes each result that is played, and each sound. */
function watchResults() {
  window.played = [];
  window.sounds = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...times) {
    window.sounds++;
    start.apply(this, times);
  };
  new MutationObserver(() => {
    const head = document.querySelector(".result--playing .result__head")?.textContent;
    if (head && head !== window.played.at(-1)) window.played.push(head);
  }).observe(document.body, { subtree: true, childList: true });
}

test(
  "five attacks that come together are each shown, in order, and stay in short; sound can be turned off",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const heroes = [await session.join("Bran", "Warrior"), await session.join("Vesper", "Rogue")];
    const [bran, vesper] = heroes;
    await gm.enter("Who, and how many", "5 goblins");
    await startFight(gm);
    await vesper.press("Menu");
    await vesper.tap(vesper.dialog.getByText("Sounds of cards and hits"));
    await vesper.choose("Close");
    // Someone who moves skips the results that they did not wait for, so only a spectator is sure to see them all.
    const spectator = await session.watch();
    for (const { page } of [...heroes, spectator]) {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await page.evaluate(watchResults);
    }
    for (const hero of heroes) await hero.press("Done", hero.controls);
    await gm.tapGold();
    const attacks = async () =>
      (await gm.logEntries()).flatMap((text) => /Goblin \d (hits|misses)/.exec(text)?.[0] ?? []);
    const answer = async () => ((await session.nextToMove(heroes)).seat ?? gm).tapGold();
    await repeatUntil("five attacks", async () => (await attacks()).length === 5, answer);

    await spectator.page.waitForFunction(() => window.played.length === 5);
    const played = await spectator.page.evaluate(() => window.played.map((head) => head.split(" ", 3).join(" ")));
    assert.deepEqual(played, await attacks());
    assert.ok(await bran.page.evaluate(() => window.sounds > 0));
    assert.equal(await vesper.page.evaluate(() => window.sounds), 0);
    await gm.tap(gm.group("Since your last move").getByRole("button").last());
    await gm.sees(played[0], gm.dialog);
  }),
);
