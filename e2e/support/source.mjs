import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Imports a module of the page that needs no browser, by its path under web/src. */
export async function importSource(path) {
  const entry = fileURLToPath(new URL(`../../web/src/${path}`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
