// The rules of the felt's layout, checked on whatever a page shows.
import assert from "node:assert/strict";
import path from "node:path";
import { root } from "./server.mjs";

export const SHORTEST_PHONE = { width: 320, height: 568 };
export const PHONES = [
  SHORTEST_PHONE,
  { width: 360, height: 640 },
  { width: 375, height: 667 },
  { width: 390, height: 844 },
  { width: 430, height: 932 },
];
export const SMALL_LAPTOP = { width: 1280, height: 720 };

/** The rules that a seat's page breaks at each size. With DECKHAND_SCREENSHOTS=1 it saves a picture of each. */
export async function layoutFaults({ page, name }, moment, sizes) {
  const faults = [];
  for (const size of sizes) {
    await page.setViewportSize(size);
    const label = `${size.width}x${size.height} ${moment}, ${name}`;
    for (const fault of await page.evaluate(inspect)) faults.push(`${label}: ${fault}`);
    if (process.env.DECKHAND_SCREENSHOTS)
      await page.screenshot({ path: path.join(root, "e2e", "artifacts", "felt", `${label.replace(/\W+/g, "-")}.png`) });
  }
  return faults;
}

/** Asserts that the middle of an element is on the screen, with nothing over it. */
export async function assertInView(locator) {
  const isOnTop = await locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
  assert.ok(isOnTop, `“${await locator.textContent()}” is out of view`);
}

/** Runs in the page. */
async function inspect() {
  // Tiles are sized in the frame after their box is.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - 1.5 &&
    inner.top >= outer.top - 1.5 &&
    inner.right <= outer.right + 1.5 &&
    inner.bottom <= outer.bottom + 1.5;
  function isWhollyInView(element) {
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const confines = getComputedStyle(parent).overflow !== "visible" || parent.matches(".stage");
      if (confines) frames.push(parent.getBoundingClientRect());
    }
    return frames.every((frame) => isWithin(element.getBoundingClientRect(), frame));
  }
  const describe = (element) => `“${element.textContent.slice(0, 30)}” (${element.className})`;

  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const [felt] = shown(".felt");
  if (felt.scrollHeight > felt.clientHeight + 2) faults.push("the felt scrolls");
  const needed = ".tile, .party .status, .prompt, .actions .btn--primary, .stage, .result .sum, .result__head .tag";
  for (const element of shown(needed)) if (!isWhollyInView(element)) faults.push(`${describe(element)} is cut off`);
  for (const element of shown(".phone .felt button")) {
    const { width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${describe(element)} is too small to tap`);
  }
  return faults;
}
