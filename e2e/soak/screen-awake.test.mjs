import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP } from "../support/browser.mjs";
import { withSession } from "../support/session.mjs";

/** Runs in the page. It replaces the wake lock with one that counts how many are held, and lets a test hide the page. */
function fakeWakeLock() {
  const held = new Set();
  async function request() {
    const lock = { release: async () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  window.locksHeld = () => held.size;
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

async function startSample(session, flow) {
  const gm = await session.start("Four Suits", "Try a fight", LAPTOP, { flow });
  await gm.page.addInitScript(fakeWakeLock);
  await gm.page.reload();
  await gm.seated();
  return gm;
}

const holds = ({ page }, count) => page.waitForFunction((wanted) => window.locksHeld() === wanted, count);

test(
  "the screen stays awake in a fight, again after the page was hidden, and not by post",
  withSession(async (session) => {
    const gm = await startSample(session, "manual");
    await holds(gm, 1);
    await gm.page.evaluate(() => window.setHidden(true));
    await holds(gm, 0);
    await gm.page.evaluate(() => window.setHidden(false));
    await holds(gm, 1);
    await gm.press("End fight");
    await holds(gm, 0);

    await session.leave(gm);
    const byPost = await startSample(session, "post");
    await byPost.press("Menu");
    assert.equal(await byPost.page.evaluate(() => window.locksHeld()), 0);
  }),
);
