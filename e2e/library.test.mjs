import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";

const pack = (name, monsters) => ({
  name: `${name}.yaml`,
  mimeType: "text/plain",
  buffer: Buffer.from(`system: suits\nname: ${name}\nmonsters: [{name: ${monsters}, toughness: 6, hits: 3}]\n`),
});

test(
  "replacing a pack asks first, and that and its deletion are undone after a restart",
  withSession(async (session) => {
    const gm = await session.open("GM", PHONE, `${session.server.url}#/homebrew/suits`);
    const { page } = gm;
    const button = (name) => page.getByRole("button", { name });
    async function offerFen() {
      await button("Details").click();
      await page.getByLabel("Replace from a file").setInputFiles(pack("Fen", "Leech"));
      await gm.sees("Lost: Mire Hound");
    }
    await page.getByLabel("Load a pack file").setInputFiles(pack("Marsh", "Mire Hound"));
    await offerFen();
    await button("Keep it as it is").click();
    await offerFen();
    await button("Replace the pack").click();
    await button(/^Undo ?: Replaced Marsh/).waitFor();
    await button("Details").click();
    await button("Delete the pack").click();
    await button("Really delete?").click();
    await button(/^Undo ?: Deleted the pack Fen/).waitFor();

    await session.server.kill();
    await session.server.restart();
    await page.reload();
    await button(/^Undo ?: Deleted the pack Fen/).click();
    await button(/^Undo ?: Replaced Marsh/).click();
    await page.getByRole("heading", { name: "Marsh" }).waitFor();
    await button("Recent changes").click();
    await button(/^Redo ?: Undid “Replaced Marsh/).click();
    await gm.sees("Redid “Replaced Marsh");
  }),
);
