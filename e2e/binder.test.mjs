import assert from "node:assert/strict";
import { test } from "node:test";
import { withSession } from "./support/session.mjs";

const fill = (seat, name, text) => seat.dialog.getByRole("textbox", { name }).fill(text);

test(
  "a scene's people, checks and typed foes are played, saved to the library and run by Deckhand",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const bran = await session.join("Bran", "Warrior");
    await gm.press("Write a scene");
    await fill(gm, "Title", "The toll");
    await fill(gm, "What the players see", "An ogre counts buttons.");
    await gm.choose("Someone to speak as", "A check to call");
    await fill(gm, "Their name", "Old Grum");
    await fill(gm, "What only you know of them", "He cannot swim.");
    await fill(gm, "What is being tried", "Creep past");
    await gm.dialog.getByLabel("Ability", { exact: true }).selectOption("climbing");
    await gm.choose("Save");

    await gm.press("Begin with The toll");
    await gm.press("Speak as Old Grum");
    await gm.sees("He cannot swim.", gm.dialog);
    await fill(gm, "Your words", "Toll, please.");
    await gm.choose("Tell the table");
    await bran.sees("Toll, please.");
    await gm.press("Ask Bran");
    await bran.play();
    assert.ok(!bran.traffic.includes("cannot swim"));

    await gm.press("Binder");
    await gm.choose("New scene");
    await fill(gm, "Title", "The far bank");
    await fill(gm, "Who, and how many", "500 goblins");
    await gm.choose("Save");
    await gm.sees("The scene was not saved");
    await fill(gm, "Who, and how many", "2 goblins");
    await gm.choose("Save");
    await gm.sees("2 × Goblin", gm.dialog);
    await gm.choose("Save to my library");
    await fill(gm, "Its name", "Buttons");
    await gm.choose("Save", "Done", "Bring an adventure");
    await gm.dialog.getByRole("radio", { name: /^Buttons/ }).check();
    await gm.choose("Let Deckhand run it");
    await bran.sees("Set out alone");
  }),
);
