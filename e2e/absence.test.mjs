import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

test(
  "a bot plays for a duel's absent host, who carries on from the invite",
  withSession(async (session) => {
    const sabine = await session.start("Showdown", "Duel a friend", PHONE);
    await session.createHero(sabine, "Sabine", "Fighter");
    assert.equal(await sabine.button("Recommended", sabine.dialog).getAttribute("aria-pressed"), "true");
    session.invite = await sabine.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    const quill = await session.join("Quill", "Wizard");
    await session.leave(sabine);

    await quill.press("Sabine is away");
    await quill.button("Sabine is away").waitFor({ state: "detached" });

    const back = await session.reopen(sabine, session.invite);
    await back.press("Carry on as Sabine");
    await back.seated();
    await back.menu("Concede the duel", "Concede");
    await quill.sees("You win");
  }),
);
