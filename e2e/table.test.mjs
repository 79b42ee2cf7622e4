import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { repeatUntil } from "./support/loops.mjs";
import { AS_WRITTEN, withSession } from "./support/session.mjs";
import { soakUnlessFourSuits } from "./support/soak.mjs";

const waitForTitle = (seat, title) => seat.page.waitForFunction((wanted) => document.title.startsWith(wanted), title);

async function callCheck(gm, name, ability) {
  await gm.press(ability, gm.group(name));
  await gm.press("8", gm.group("Difficulty"));
}

for (const [game, attacks] of [
  ["Four Suits", [/(strikes|fells|fails to hurt) /, / (hits|misses) /]],
  ["Showdown", [/^Brand attacks/, /^Captain Rusk attacks/]],
]) {
  test(
    `${game}: Try a fight plays a round for both sides from one tab`,
    soakUnlessFourSuits(game),
    withSession(async (session) => {
      const solo = await session.start(game, "Try a fight");
      const isOver = async () => (await solo.logEntries()).some((entry) => entry.startsWith("Round 2"));
      await repeatUntil("the round to end", isOver, () => solo.tapGold(), 80);
      await solo.assertLogged(...attacks);
    }),
  );
}

test(
  "a GM and two players improvise, whisper and look up a rule",
  withSession(async (session, t) => {
    const gm = await session.host("Four Suits", AS_WRITTEN);
    // With no card that could pass a check, the gold button would give up on it.
    await session.server.queueCards("Kh Qh Jh 10h");
    const bran = await session.join("Bran", "Warrior");
    await session.server.queueCards("Kd Qd Jd 10d");
    const odo = await session.join("Odo", "Priest", LAPTOP);

    await t.test("“3 goblins” puts three from the pack on every screen", async () => {
      await gm.enter("Who, and how many", "3 goblins");
      for (const seat of [gm, bran])
        for (const name of ["Goblin 1", "Goblin 2", "Goblin 3"]) await seat.sees("Toughness 4", seat.figure(name));
      assert.equal(await gm.group("Foes").locator(".tile").count(), 3);
    });

    async function suggest(idea) {
      await bran.press("Something else…");
      await bran.dialog.getByRole("textbox").fill(idea);
      await bran.choose("Ask the GM");
      await gm.sees(idea, gm.page.getByRole("list", { name: "Requests" }));
    }

    await t.test("Something else… holds nobody up, and gets a yes or a no", async () => {
      await suggest("I swing from the chandelier.");
      await callCheck(gm, "Odo", "Persuasion");
      await odo.play();
      await gm.page.getByRole("textbox", { name: "A word with your answer" }).fill("It creaks.");
      await gm.press("Yes");
      await bran.sees("The GM says yes to your idea");
      await odo.sees("It creaks.", odo.log);
      await suggest("I eat the chandelier.");
      await gm.press("No");
      await odo.sees("says no to Bran’s idea", odo.log);
    });

    await t.test("or a check that the GM names", async () => {
      await suggest("I juggle the candles.");
      await gm.press("Check…");
      await gm.dialog.getByRole("textbox", { name: "in your own words" }).fill("Juggling");
      await gm.dialog.getByText(/^More:/).click();
      await gm.choose("Trained");
      await gm.tap(gm.dialog.locator(".btn--primary"));
      await bran.sees("Juggling check", bran.prompt);
      await bran.play();
      await odo.sees(/Bran (passes|fails) the juggling check/i, odo.log);
    });

    await t.test("a whisper reaches one seat, and talk reaches all", async () => {
      await gm.enter("Message", "@Odo the well is poisoned");
      await odo.sees("the well is poisoned", odo.log);
      await odo.enter("Message", "Nobody drink!");
      await bran.press("Log and chat, with new messages");
      await bran.sees("Nobody drink!", bran.log);
      await bran.choose("Close");
      assert.ok(!bran.traffic.includes("the well is poisoned"));
    });

    await t.test("a log entry opens to its rule, and that to the book", async () => {
      await odo.press(/Odo (passes|fails) the persuasion check/, odo.log);
      await odo.log.getByRole("link", { name: /^S5 / }).click();
      await odo.dialog.getByRole("heading", { name: "Four Suits rules" }).waitFor();
      await odo.page.waitForFunction(() => {
        const top = document.querySelector('dialog [id$="S5"]')?.getBoundingClientRect().top;
        return top >= 0 && top < innerHeight;
      });
      await odo.page.keyboard.press("Escape");
    });

    await t.test("the tab’s title calls for a check, which the keyboard alone answers", async () => {
      const title = await odo.page.title();
      await callCheck(gm, "Odo", "Miracles");
      await waitForTitle(odo, "● Your move");
      assert.equal(await bran.page.title(), title);
      const { keyboard } = odo.page;
      const focused = odo.controls.locator(".hand-card:focus");
      await repeatUntil(
        "Tab to reach the hand",
        () => focused.count(),
        () => keyboard.press("Tab"),
        100,
      );
      await keyboard.press("Escape");
      const from = await focused.evaluate((card) => [...card.parentElement.children].indexOf(card));
      const next = (from + 1) % 4;
      await keyboard.press("ArrowRight");
      await keyboard.press("Space");
      const { cards } = await odo.screen();
      assert.deepEqual(
        cards.map(({ chosen }) => chosen),
        [0, 1, 2, 3].map((index) => index === next),
      );
      await keyboard.press("Enter");
      const entry = gm.log.getByRole("button", { name: /Odo (passes|fails) the miracles check/ });
      await entry.getByRole("img", { name: cards[next].name }).waitFor();
      await waitForTitle(odo, title);
    });

    await t.test("the GM changes a rule option, which players can only read", async () => {
      await gm.menu("Rule options");
      await gm.dialog.getByRole("radio", { name: /^Any card, counting 5/ }).check();
      await gm.choose("Play with these");
      await bran.menu("Rule options");
      const option = bran.dialog.getByRole("radio", { name: /^Any card, counting 5/ });
      assert.deepEqual([await option.isChecked(), await option.isDisabled()], [true, true]);
      await bran.choose("Close");

      await gm.press("Another ability for Bran");
      await gm.choose("Stealth");
      await gm.tap(gm.dialog.locator(".btn--primary"));
      await bran.sees("You are untrained", bran.prompt);
      assert.equal((await bran.screen()).playable.length, 4);
    });
  }),
);

test(
  "people come and go, and their seats wait for them",
  withSession(async (session, t) => {
    const name = 'Zoë/Ли: "the <b>old"';
    const gm = await session.host("Four Suits");
    const zoe = await session.join(name, "Rogue");

    await t.test("a name full of markup stays text", async () => {
      await callCheck(gm, name, "Stealth");
      await gm.sees(`Waiting for ${name}`, gm.prompt);
      await zoe.play();
      await gm.figure(name).waitFor();
      await gm.enter("Message", `@${name} <i>psst</i>`);
      await zoe.press("Log and chat");
      await zoe.sees("<i>psst</i>", zoe.log);
      await zoe.sees(name, zoe.log);
      await zoe.choose("Close");
    });

    await t.test("a reload keeps the seat, the hand and the question", async () => {
      await callCheck(gm, name, "Locks");
      const hand = await zoe.hand();
      await zoe.page.reload();
      await zoe.sees("Locks check", zoe.prompt);
      assert.deepEqual(await zoe.hand(), hand);
      await zoe.play();
    });

    const odo = await session.reopen(zoe, session.invite);
    await t.test("two tabs of one browser hold two seats", async () => {
      await odo.press("Make another hero");
      await odo.page.getByRole("checkbox", { name: /^For someone else/ }).check();
      await session.createHero(odo, "Odo", "Priest");
      for (const tab of [zoe, odo]) {
        await tab.page.reload();
        await tab.seated();
      }
      assert.deepEqual([(await zoe.screen()).playing, (await odo.screen()).playing], [name, "Odo"]);
    });

    await t.test("the GM answers for someone who is away, and then takes them over", async () => {
      const hand = await odo.hand();
      await session.leave(odo);
      await gm.sees("Away", gm.figure("Odo"));
      await callCheck(gm, "Odo", "Persuasion");
      await gm.press("Answer for Odo");
      await gm.sees("gives the standing answer for Odo", gm.log);
      await gm.sees(/Odo (passes|fails|gives up)/, gm.log);
      assert.deepEqual(await gm.hand(), []);

      await gm.tap(gm.figure("Odo"));
      await gm.choose("Take over", "Close");
      await gm.sees("takes over Odo, and can see their cards", gm.log);
      await callCheck(gm, "Odo", "Miracles");
      assert.ok((await gm.hand()).filter((card) => hand.includes(card)).length >= 3);
      await gm.play();
      await gm.sees(/Odo (passes|fails) the miracles check/, gm.log);
    });

    await t.test("a player on a new phone picks their hero, and the GM lets them in", async () => {
      const hand = await zoe.hand();
      const phone = await session.open("New phone", PHONE, session.invite);
      await phone.press("I already have a hero");
      await phone.choose(name);
      await phone.sees(`Waiting to be let in as ${name}`);
      assert.deepEqual(await phone.hand(), []);
      await gm.press("Let them in");
      await phone.sees(name, phone.controls);
      assert.deepEqual(await phone.hand(), hand);
      await zoe.sees("This seat is closed");
    });
  }),
);

test(
  "a double click moves the table on once, however quickly it answers",
  withSession(async (session) => {
    const gm = await session.start("Four Suits", "Try a fight", LAPTOP, AS_WRITTEN);
    const next = gm.page.getByRole("banner").getByRole("button", { name: "Next round" });
    await next.click();
    await gm.sees(/^Round 2/);
    await next.hover();
    await gm.page.mouse.down({ clickCount: 2 });
    await gm.page.mouse.up({ clickCount: 2 });
    await gm.press("Opponents’ turn", gm.page.getByRole("banner"));
    await gm.sees("Round 2 · opponents act");
  }),
);
