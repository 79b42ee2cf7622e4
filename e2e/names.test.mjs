import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "./support/source.mjs";

const { findByName, nameKey } = await importSource("lib/names.ts");

test("the page gives a name the same key as the server does", () => {
  const spellings = JSON.parse(readFileSync(new URL("../internal/names/testdata/keys.json", import.meta.url), "utf8"));
  for (const [key, names] of Object.entries(spellings))
    for (const name of names) assert.equal(nameKey(name), key, JSON.stringify(name));
});

test("of two names that match, the one spelt as asked is found", () => {
  const found = ["zoë", "ZOE", "Zoé", "elan", "Zo"].map((name) => findByName(["Zoe", "Zoë", "Élan"], name, String));
  assert.deepEqual(found, ["Zoë", "Zoe", "Zoe", "Élan", undefined]);
});

test("the page reads a typed opponent as the terminal does", async () => {
  const { readWanted } = await importSource("table/gm/foes.ts");
  const cases = JSON.parse(readFileSync(new URL("../internal/terminal/testdata/foes.json", import.meta.url), "utf8"));
  const foes = cases.pack.map((name) => ({ name }));
  for (const [typed, want] of Object.entries(cases.typed)) {
    const { count, name, match, problem } = readWanted(typed, foes);
    assert.equal(problem ? "none" : `${count} ${match?.name ?? `new ${name}`}`, want, typed);
  }
});

test("a list of known opponents is read as several, and any other text as one", async () => {
  const { readList } = await importSource("table/gm/foes.ts");
  const foes = ["Goblin", "Bog Ogre", "Cat and Mouse", "Cat", "Mouse"].map((name) => ({ name }));
  const read = (typed) => readList(typed, foes).map(({ count, name, match }) => `${count} ${match?.name ?? name}`);
  assert.deepEqual(read("4 goblins, two cats, and a bog ogre"), ["4 Goblin", "2 Cat", "1 Bog Ogre"]);
  assert.deepEqual(read("cat and mouse"), ["1 Cat and Mouse"]);
  assert.deepEqual(read("Goblin, the Unwashed"), ["1 Goblin, the Unwashed"]);
});
