import assert from "node:assert/strict";
import { test } from "node:test";
import { storedStates } from "./support/leaks.mjs";
import { Server } from "./support/server.mjs";

/** Makes a sample table, and gives the hands that it is dealt. */
async function firstDeal(t, server) {
  t.after(() => server.remove());
  const body = JSON.stringify({ owner: "an-owner-key-for-this-test", game: "suits", mode: "sample" });
  const response = await fetch(`${server.url}api/tables`, { method: "POST", body });
  const { table } = await response.json();
  const [state] = storedStates(server, table, 1, 1);
  return state.seenBy;
}

test("the test build deals the same cards from the same seed, and others from another", async (t) => {
  const deal = async (seed) => firstDeal(t, await Server.startWith({ DECKHAND_SEED: seed }));
  const first = await deal("7");
  assert.deepEqual(await deal("7"), first);
  assert.notDeepEqual(await deal("8"), first);
});

test("the shipped program heeds neither a seed nor a queue of cards", async (t) => {
  const queue = ["As", "Ks", "Qs", "Js", "10s", "9s", "8s", "7s"];
  async function deal() {
    // Like every server in these tests, it is started with DECKHAND_SEED set.
    const server = await Server.startShipped();
    server.process.stdin.write(`${JSON.stringify({ next: queue })}\n`);
    return firstDeal(t, server);
  }
  const first = await deal();
  const second = await deal();
  assert.notDeepEqual(first, second);
  assert.notDeepEqual([...first[1], ...first[2]], queue);
});
