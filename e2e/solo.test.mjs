import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";
import { SOAK_ONLY } from "./support/soak.mjs";
import { choices, openStory, openStoryAs, STORIES, StoryPlayer } from "./support/story.mjs";

for (const { game, tutorial, adventure } of STORIES) {
  test(
    `${game}: a card is on offer three clicks from home, and the tutorial is finished`,
    withSession(async (session) => {
      const seat = await openStory(session, game, tutorial);
      const card = seat.controls.locator('.hand-card[aria-pressed="false"]').first();
      await card.waitFor();
      assert.equal(seat.taps, 3);
      await seat.sees(/^Play (9|Q)\./, seat.prompt);
      await seat.tap(card);
      await seat.controls.locator('.hand-card[aria-pressed="true"]').waitFor();

      await new StoryPlayer(seat, { botFights: false, maxSteps: 100 }).finish(tutorial);
      await seat.sees(`Go on to ${adventure}`, seat.controls);
    }),
  );
}

test(
  "an adventure goes on from the same place after a kill -9",
  withSession(async (session) => {
    const seat = await openStoryAs(session, "Four Suits", "The River in Pawn", "Warrior");
    const player = new StoryPlayer(seat);
    await player.playUntil("a later fork", ({ options }) => options.length > 1 && player.chosen.length > 2);
    const place = async () => [
      await seat.page.getByRole("region", { name: "The story" }).textContent(),
      await choices(seat).allTextContents(),
    ];
    const before = await place();
    await session.crash();
    assert.deepEqual(await place(), before);
    await seat.tap(choices(seat).first());
    assert.notDeepEqual(await place(), before);
  }),
);

test(
  "a delve is entered, and left with its score",
  SOAK_ONLY,
  withSession(async (session) => {
    // The ace of hearts deals the kitchen, where nothing bites, and is worth one point.
    await session.server.reserveCards("Ah");
    const seat = await openStoryAs(session, "Four Suits", "The Undercroft", "Warrior");
    await session.server.queueCards("Ah");
    const player = new StoryPlayer(seat);
    await player.playUntil("the first room to end", ({ options }) => options.includes("Turn back"));

    const back = choices(seat).filter({ hasText: "Turn back" });
    await seat.sees("Keep your score of 1.", back);
    await seat.sees("Room 1 · score 1");
    await seat.tap(back);
    await player.finish("The Undercroft");
    await seat.sees("After 1 room you score 1, the best yet at this table.");
    await seat.sees("best 1");
  }),
);

test(
  "the oracle answers, and the journal saves as Lonelog",
  withSession(async (session) => {
    const question = "Is the ferry still running?";
    const seat = await openStory(session, "Four Suits", "Tell your own story");
    await session.createHero(seat, "Wren", "Rogue");
    await seat.press("Ask yes or no");
    await seat.dialog.getByRole("textbox", { name: "Your question" }).fill(question);
    await seat.choose("Likely", "Ask yes or no");
    const entry = seat.page.locator(".story .log-entry").filter({ hasText: question });
    const answer = await entry.getByText(/^(Yes|No)(, (but|and)…)?$/).textContent();

    await seat.menu("The story so far");
    const [download] = await Promise.all([seat.page.waitForEvent("download"), seat.choose("Save as Lonelog")]);
    const lines = (await readFile(await download.path(), "utf8")).split("\n");
    assert.ok(lines.includes(`? ${question}`), lines.join("\n"));
    const draw = lines[lines.indexOf(`? ${question}`) + 1];
    assert.match(draw, new RegExp(`^d: draw=\\S+ \\(likely\\) -> ${answer}$`));
    assert.equal(answer.startsWith("No"), /draw=\w+[s♠] /i.test(draw), `Only a spade denies what is likely: ${draw}`);
  }),
);

test(
  "a friend takes over a bot’s hero from the invite, and votes",
  SOAK_ONLY,
  withSession(async (session) => {
    const host = await openStoryAs(session, "Four Suits", "The River in Pawn", "Warrior");
    await host.tap(choices(host).filter({ hasText: "Take a Rogue" }));
    await host.sees("Set out as a party of 2", host.controls);
    const { options } = await new StoryPlayer(host).playUntil("a fork", ({ title }) => title === "What do you do?");
    await host.menu("Invite a player");
    const invite = await host.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    await host.choose("Close");

    const friend = await session.open("Friend", PHONE, invite);
    await friend.press("Play one of these heroes");
    const rogue = friend.dialog.getByRole("button", { name: /Rogue A bot plays/ });
    const name = await rogue.locator("b").textContent();
    await friend.tap(rogue);
    await friend.sees("The most votes win", friend.prompt);

    const firstOption = (seat) => choices(seat).filter({ hasText: options[0] });
    await friend.tap(firstOption(friend));
    await friend.sees("Waiting for Wren to choose.", friend.prompt);
    await host.sees(`Chosen by ${name}`, firstOption(host));
    await host.tap(firstOption(host));
    await host.press("Log and chat");
    await host.sees(`chooses: ${options[0].replace(/\.$/, "")}`, host.dialog);
  }),
);
