import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "./support/server.mjs";

// WebKit on iOS turns each extension in `accept` into a system type, and drops those that have none. Its picker then
// greys out every file that is not of the remaining types. It knows "image/*" by name.
test("no file input can grey out a file on an iPhone", () => {
  const folder = path.join(root, "web", "src");
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".tsx"));
  const filters = sources.flatMap((file) => readFileSync(path.join(folder, file), "utf8").match(/\baccept=\S+/g) ?? []);
  assert.deepEqual([...new Set(filters)], ['accept="image/*"']);
});
