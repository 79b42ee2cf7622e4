import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

test(
  "a duel's host who has changed phone is let back in by their rival, with fresh cards",
  withSession(async (session) => {
    const sabine = await session.start("Showdown", "Duel a friend", PHONE);
    await session.createHero(sabine, "Sabine", "Fighter");
    session.invite = await sabine.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    const quill = await session.join("Quill", "Wizard");
    const cards = (await sabine.hand()).length;
    await session.leave(sabine);

    await quill.menu("Who is here");
    assert.equal(await quill.button("Rejoin link", quill.dialog).count(), 0);
    await quill.choose("Let them back in");
    const invite = await quill.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    await quill.choose("Close");

    const back = await session.open("Sabine", PHONE, invite);
    await back.sees("This duel has both its players");
    await back.press("I already have a hero");
    await back.choose("Sabine");
    await back.sees("Waiting to be let in as Sabine");
    await quill.press("Let them in");
    await back.sees("You now play Sabine");
    assert.equal((await back.hand()).length, cards);
    await back.playSuggested();
  }),
);
