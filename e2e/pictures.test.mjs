import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

/** Has the browser draw a picture, red on the left and blue on the right, and drop it on the page. */
function dropPicture(seat) {
  return seat.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(400, 200);
    const context = canvas.getContext("2d");
    for (const [i, colour] of ["red", "blue"].entries()) {
      context.fillStyle = colour;
      context.fillRect(200 * i, 0, 200, 200);
    }
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], "map.png", { type: "image/png" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
}

/** Whether a picture is red a little way in from its right edge. */
async function isRedOnTheRight(image) {
  await image.decode();
  const context = new OffscreenCanvas(10, 10).getContext("2d");
  context.drawImage(image, 0, 0, 10, 10);
  const [red, , blue] = context.getImageData(8, 5, 1, 1).data;
  return red > blue;
}

test(
  "a cropped portrait and a dropped picture reach the others, with the spot that the GM points at",
  withSession(async (session) => {
    const gm = await session.host("Four Suits");
    const bran = await session.open("Bran", PHONE, session.invite);
    await bran.page.getByLabel("Use your own portrait").waitFor();
    await dropPicture(bran);
    await bran.page.getByRole("application").focus();
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft"]) await bran.page.keyboard.press(key);
    await bran.choose("Use this");
    await bran.page.locator(".face img").waitFor();
    await session.createHero(bran, "Bran", "Warrior");
    assert.ok(await gm.page.locator(".felt .face img").first().evaluate(isRedOnTheRight));

    await dropPicture(gm);
    await gm.choose("Start a scene with it");
    await bran.page.locator(".backdrop img").waitFor();
    await gm.press("Look closer");
    await gm.press("Show everyone");
    await gm.button("Stop showing").waitFor();
    const frame = await gm.page.locator(".viewer__frame").boundingBox();
    await gm.page.mouse.click(frame.x + frame.width / 4, frame.y + frame.height / 2);
    const left = await bran.page.locator(".viewer__spot").evaluate((spot) => spot.style.left);
    assert.equal(Math.round(Number.parseFloat(left)), 25);
    await gm.press("Stop showing");
    await bran.page.locator(".viewer").waitFor({ state: "detached" });
  }),
);
