// What the story's page keeps in sight, on the shortest phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.mjs";
import { assertInView } from "../support/layout.mjs";
import { pickHero, withSession } from "../support/session.mjs";
import { choices, openStory, openStoryAs } from "../support/story.mjs";

const SHORT = { width: 320, height: 568 };
const storyOf = (seat) => seat.page.getByRole("region", { name: "The story" });

test(
  "a companion’s prayers leave the page where it is, and choices show their odds beside the hand",
  withSession(async (session) => {
    const seat = await openStoryAs(session, "Four Suits", "The River in Pawn", "Warrior");
    await seat.page.setViewportSize(SHORT);
    await assertInView(seat.button("Set out alone"));
    await seat.press("Take a Priest");
    await seat.press("Set out as a party of 2");
    await storyOf(seat).getByText("prays for").first().waitFor({ state: "attached" });
    assert.equal(await storyOf(seat).evaluate((page) => page.scrollTop), 0);

    await seat.press("Sit on the lid");
    await seat.press("Continue");
    await seat.sees(/\d%$/, choices(seat).filter({ hasText: "Read the back of the ticket" }));
    assert.equal(await seat.controls.locator(".hand-line .chip").count(), 4);
  }),
);

test(
  "one’s own story outlasts many draws, and its recap holds what was written",
  withSession(async (session) => {
    const words = "I reach the ferry at dusk.";
    const seat = await openStory(session, "Four Suits", "Tell your own story");
    await session.createHero(seat, "Wren", "Rogue");
    await seat.page.setViewportSize(SHORT);
    await seat.press("Add to the story");
    await seat.dialog.getByRole("textbox", { name: "Your words" }).fill(words);
    await seat.choose("Tell the table");
    for (let draw = 0; draw < 20; draw++) {
      await seat.press("An idea");
      await seat.choose("A twist");
    }
    await assertInView(storyOf(seat).locator(".log-entry__lines").last());
    await seat.sees(words, storyOf(seat));
    await seat.menu("The story so far");
    await seat.sees(words, seat.dialog);
  }),
);

test(
  "when a fight starts at once its scene is one tap away, with the notes for the GM alone",
  withSession(async (session) => {
    const gm = await session.host("Showdown");
    const player = await session.join("Brand", "Fighter", { ...PHONE, viewport: SHORT });
    await gm.press("Binder");
    await gm.choose("New scene");
    await gm.dialog.getByRole("textbox", { name: "Title" }).fill("The ford");
    await gm.dialog.getByRole("textbox", { name: "What the players see" }).fill("The water is brown.");
    await gm.dialog.getByRole("textbox", { name: "For your eyes only" }).fill("It is shallow.");
    await gm.enter("Who, and how many", "Bandit", gm.dialog);
    await gm.dialog.getByRole("checkbox", { name: "The fight starts at once" }).check();
    await gm.choose("Save", "Put into play");

    await player.press("The scene");
    await player.sees("The water is brown.", player.dialog);
    assert.ok(!player.traffic.includes("It is shallow."));
    await gm.press("The scene");
    await gm.sees("It is shallow.", gm.dialog);
  }),
);

test(
  "Scrying’s answer comes into view",
  withSession(async (session) => {
    await session.server.reserveCards("Kd Ks Kh Kc 2s");
    const seat = await openStory(session, "Four Suits", "The River in Pawn");
    await session.server.queueCards("Kd Ks Kh Kc");
    await pickHero(seat.dialog, "Wren", "Mage");
    await seat.choose("Deal me in");
    await seat.page.setViewportSize(SHORT);
    await seat.press("Set out alone");
    await seat.press("My cards and powers");
    await seat.press(/^Scry/, seat.group("What you can do"));
    await session.server.queueCards("2s");
    await seat.pickCard((await seat.screen()).playable.find(({ suit, chosen }) => suit === "spades" && !chosen));
    await seat.tap(seat.mainButton);
    await seat.press("Ask the GM");
    await seat.dialog.getByRole("textbox").fill("What is in the bin?");
    await seat.choose("Ask the GM");
    await assertInView(storyOf(seat).getByText("answers Wren truly"));
  }),
);
