import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { TIMEOUT_MS } from "./browser.mjs";

/**
 * Takes steps until something has happened. It is for walking through what the rules bring about in any case, such as
 * the turns of one round. A test that needs certain cards queues them instead.
 */
export async function repeatUntil(what, happened, step, maxSteps = 40) {
  for (let steps = 0; !(await happened()); steps++) {
    assert.ok(steps < maxSteps, `After ${maxSteps} steps, still waiting for ${what}`);
    await step();
  }
}

/** Polls for something that only takes time. `nudge` may hurry it along. */
export async function waitUntil(what, happened, nudge = () => sleep(20)) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await happened())) {
    assert.ok(Date.now() < deadline, `Timed out waiting for ${what}`);
    await nudge();
  }
}
