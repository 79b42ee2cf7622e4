import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsIn } from "./support/notation.mjs";

test("the leak check knows a card however it is written", () => {
  for (const text of ['{"card":"Qh"}', "takes Q♥.", "Q\\u2665", "Queen of hearts", "a\\nQH", "the queen of Hearts"])
    assert.deepEqual(cardsIn(text), ["Qh"], text);
  assert.deepEqual(cardsIn({ cards: ["As", "10d"], hint: "nine of clubs" }), ["As", "10d", "9c"]);
  assert.deepEqual(cardsIn('{"id":"k3vq7h","text":"As it stands, the 2 and 3 of clubs beat every ace."}'), []);
});
