import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_LAPTOP } from "./support/layout.mjs";
import { withSession } from "./support/session.mjs";
import { Writer } from "./support/writer.mjs";

const MOST_CLICKS = 36;

test(
  "a newcomer writes five scenes with a picture and a fight, and plays them",
  withSession(async (session, t) => {
    const seat = await session.open("Writer", { viewport: SMALL_LAPTOP });
    const { page } = seat;
    const writer = new Writer(seat);
    await writer.startBlank();
    await writer.type("The adventure’s name", "The Toll: “pay, or swim”", page);
    await writer.type("Title", "The bridge");
    await writer.type("Text", "A goblin sits on the only bridge.");
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 160, height: 90 } });
    await writer.form.getByLabel("Choose a picture").setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
    writer.clicks += 2;
    await writer.form.locator("img").waitFor();

    await writer.press("Choices");
    for (const [i, text] of ["Draw steel", "Wade across"].entries()) {
      await writer.type("The players can", text, writer.row(`Choice ${i + 1}`));
      await writer.pick("Leads to", `New scene “${text}”`, writer.row(`Choice ${i + 1}`));
    }

    await writer.open("Draw steel");
    await writer.type("Text", "He grins at {hero}.");
    await writer.press("Fight");
    await writer.pick("Add a foe", /^Goblin/);
    await writer.pick("A win leads to", "New scene “Victory”");
    await writer.pick("A loss leads to", "New scene “Defeat”");
    await writer.form.getByText("5 heroes").waitFor();

    await writer.open("Wade across");
    await writer.type("Text", "The river is cold, and shallow.");
    await writer.press("Continue");
    await writer.pick("Leads to", /^Victory/);

    await writer.open("Victory");
    await writer.type("Text", "The road goes on.");
    await writer.press("Ending");

    await writer.open("Defeat");
    await writer.type("Text", "You wake without your boots.");
    await writer.press("Ending");
    await writer.field("How it ends").selectOption("lost");
    writer.clicks += 2;

    await writer.press("Play");
    t.diagnostic(`${writer.clicks} clicks`);
    assert.ok(writer.clicks <= MOST_CLICKS, `It took ${writer.clicks} clicks`);
    await seat.sees("A goblin sits on the only bridge.");
    await seat.sees("Wade across");
    await writer.press("Back to the editor");

    const { adventure, faults } = await writer.stored();
    assert.equal(faults, undefined);
    assert.equal(adventure.name, "The Toll: “pay, or swim”");
    assert.match(adventure.scenes[0].picture, /^pic-/);
    assert.deepEqual(adventure.scenes[1].fight, { foes: [{ foe: "Goblin" }], win: "victory", lose: "defeat" });
    assert.deepEqual(
      adventure.scenes.map(({ id, next, ending }) => [id, next ?? ending]),
      [
        ["start", undefined],
        ["draw-steel", undefined],
        ["wade-across", "victory"],
        ["victory", "won"],
        ["defeat", "lost"],
      ],
    );
  }),
);
