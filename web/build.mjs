// Builds web/dist from web/src. With --check it writes nothing, and fails unless web/dist is what it would write.
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const FIRST_PAGE_LIMIT = 100_000;
const SCRIPT = "main.tsx";
/** The files that src/index.html names. Each name is replaced by that of the built file. */
const ENTRIES = [SCRIPT, "styles/index.css", "favicon.svg"];
/** The files that are copied as they are. An installed page remembers their names, so those never change. */
const COPIED = ["manifest.webmanifest", "icons/180.png", "icons/192.png", "icons/512.png"];
const TARGET = ["es2022", "chrome111", "firefox121", "safari16"];

const web = path.dirname(fileURLToPath(import.meta.url));
const dist = path.join(web, "dist");
const inDist = (file) => path.relative(dist, path.resolve(web, file)).replaceAll(path.sep, "/");

/** Every browser that can run the page reads WOFF2, so the fonts' fallbacks would only swell the binary. */
const woff2Only = {
  name: "woff2-only",
  setup(bundler) {
    bundler.onLoad({ filter: /@fontsource.*\.css$/ }, async (file) => ({
      contents: (await readFile(file.path, "utf8")).replaceAll(/,\s*url\([^)]*\.woff\) format\('woff'\)/g, ""),
      loader: "css",
    }));
  },
};

function bundle() {
  return build({
    absWorkingDir: web,
    entryPoints: ENTRIES.map((entry) => `src/${entry}`),
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: TARGET,
    minify: true,
    legalComments: "none",
    loader: { ".woff2": "file", ".svg": "copy" },
    plugins: [woff2Only],
    metafile: true,
    write: false,
    logLevel: "warning",
  });
}

/** The service worker lies beside index.html, since it serves only its own folder. */
async function serviceWorker() {
  const source = await readFile(path.join(web, "src/service-worker.ts"), "utf8");
  const { code } = await transform(source, { loader: "ts", format: "iife", target: TARGET, minify: true });
  return Buffer.from(code);
}

/** A script and all that it imports other than by import(). */
function loadedWith(script, outputs) {
  const loaded = new Set([script]);
  for (const file of loaded) {
    for (const link of outputs[file].imports) {
      if (link.kind === "import-statement") loaded.add(link.path);
    }
  }
  // A browser fetches six files at a time, so the largest must not wait for the small ones.
  const [, ...imported] = loaded;
  imported.sort((a, b) => outputs[b].bytes - outputs[a].bytes);
  return [script, ...imported].map(inDist);
}

async function page(builtFrom, preloads) {
  let html = await readFile(path.join(web, "src/index.html"), "utf8");
  for (const entry of ENTRIES) {
    if (!html.includes(`"${entry}"`)) throw new Error(`web/src/index.html does not load ${entry}`);
    html = html.replace(`"${entry}"`, `"${inDist(builtFrom(entry))}"`);
  }
  const links = preloads.map((file) => `  <link rel="modulepreload" href="${file}" />\n  `);
  return Buffer.from(html.replace("</head>", `${links.join("")}</head>`));
}

async function readDist() {
  const files = new Map();
  if (!existsSync(dist)) return files;
  for (const entry of await readdir(dist, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(inDist(file), await readFile(file));
  }
  return files;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

// esbuild has already printed its own errors, with their places.
const { outputFiles, metafile } = await bundle().catch((error) => fail(error.errors ? "The build failed." : error));
const { outputs } = metafile;
const builtFrom = (entry) => Object.keys(outputs).find((file) => `src/${entry}` === sourceOf(outputs[file]));
const sourceOf = (output) => output.entryPoint ?? Object.keys(output.inputs).join();
const firstScripts = loadedWith(builtFrom(SCRIPT), outputs);

const files = new Map(outputFiles.map((file) => [inDist(file.path), file.contents]));
files.set("index.html", await page(builtFrom, firstScripts.slice(1)));
files.set("service-worker.js", await serviceWorker());
for (const name of COPIED) files.set(name, await readFile(path.join(web, "src", name)));

const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0);
const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const firstPage = gzipped(firstScripts);
const allScripts = gzipped([...files.keys()].filter((name) => name.endsWith(".js")));
console.log(`Scripts, gzipped: ${kb(firstPage)} on the first page, ${kb(allScripts)} in all.`);
if (firstPage > FIRST_PAGE_LIMIT) fail(`The first page may load ${kb(FIRST_PAGE_LIMIT)}: move some behind import().`);

const existing = await readDist();
const changed = [...files.keys()].filter((name) => !existing.get(name)?.equals(files.get(name)));
const stale = [...existing.keys()].filter((name) => !files.has(name));

if (process.argv.includes("--check")) {
  const wrong = [...changed, ...stale];
  if (wrong.length > 0) fail(`web/dist is out of date (${wrong.join(", ")}). Run: make web`);
} else {
  for (const folder of ["assets", "icons"]) await mkdir(path.join(dist, folder), { recursive: true });
  for (const name of changed) await writeFile(path.join(dist, name), files.get(name));
  for (const name of stale) await rm(path.join(dist, name));
}
