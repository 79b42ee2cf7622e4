import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { LAPTOP } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { withSession } from "../support/session.mjs";

const ADDRESS = "https://four-random-test-words.trycloudflare.com";

const folder = mkdtempSync(path.join(tmpdir(), "deckhand-"));
after(() => rmSync(folder, { recursive: true }));

/** Writes a stand-in for cloudflared, which connects to nothing. */
const install = (script) => writeFileSync(path.join(folder, "cloudflared"), `#!/bin/sh\n${script}`, { mode: 0o700 });

function startServer() {
  install("echo 'failed to request quick Tunnel' >&2; exit 1");
  return new Server({ isPersonal: true, variables: { PATH: `${folder}:${process.env.PATH}` } }).restart();
}

test(
  "one click opens the table to the internet, and the page says when that fails or ends",
  withSession(async (session) => {
    const gm = await session.start("Four Suits", "Host a table", LAPTOP);
    await gm.press("Open to the internet");
    await gm.sees("Its last error was: failed to request quick Tunnel", gm.dialog);

    install(`echo $$ > "$0.pid"; printf 'INF |  ${ADDRESS}  |\\nINF Registered tunnel connection\\n'; exec sleep 60`);
    await gm.button("Open to the internet", gm.dialog).click();
    await gm.dialog.getByRole("img", { name: "QR code of the link" }).waitFor();
    const invite = await gm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    assert.ok(invite.startsWith(`${ADDRESS}/#/join/`), invite);
    await gm.choose("Close");

    process.kill(Number(readFileSync(path.join(folder, "cloudflared.pid"), "utf8")));
    await gm.sees("The way in from the internet has closed.");
    await gm.button("Open to this Wi-Fi").waitFor();
  }, startServer),
);
