// Usage: compile.mjs SCHEMA [--check]
// Turns the schema that wiretypes prints into web/src/wire.gen.ts. With --check it only fails if that file differs.
import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const target = new URL("../../web/src/wire.gen.ts", import.meta.url);
const schema = JSON.parse(await readFile(process.argv[2], "utf8"));

const compiled = await compile(schema, "SchemaRoot", {
  bannerComment: "// Generated from internal/wire by `make types`. Do not edit.",
  additionalProperties: false,
  unreachableDefinitions: true,
  style: { printWidth: 120 },
});
// The root only holds the definitions, and the compiler's comments only say that it does.
const types = compiled.replace("export interface SchemaRoot {}\n", "").replaceAll(/\/\*\*.*?\*\/\n/gs, "");

if (!process.argv.includes("--check")) {
  await writeFile(target, types);
} else if (types !== (await readFile(target, "utf8").catch(() => ""))) {
  console.error("web/src/wire.gen.ts is out of date. Run: make types");
  process.exit(1);
}
