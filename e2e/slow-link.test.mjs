import assert from "node:assert/strict";
import { test } from "node:test";
import { makeTable } from "./support/bestiary.mjs";
import { LAPTOP } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";
import { SlowLink } from "./support/slow-link.mjs";

test(
  "a GM finds one of many monsters, and a move outlasts a socket that a locked phone has lost",
  withSession(async (session, t) => {
    const { seat } = await makeTable(session.server, { monsters: 300 });
    const link = await SlowLink.start(session.server, { kbits: 50_000, roundTripMs: 20 });
    t.after(() => link.close());
    const gm = await session.open("GM", LAPTOP, link.url + seat);
    const field = gm.page.getByRole("textbox", { name: "Who, and how many" });
    await field.fill("2 beast 299 of the fen and a wolf");
    await gm.page.getByRole("button", { name: "Add 2 × Beast 299 of the Fen and Wolf" }).waitFor();

    link.loseSockets();
    await field.press("Enter");
    await gm.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    // The regular pings would take 16 seconds to find that the socket is dead.
    await gm.figure("Wolf").waitFor({ timeout: 12_000 });
    assert.equal(link.sockets, 2);
    const longest = Math.max(...gm.traffic.frames.map(({ text }) => text.length));
    assert.ok(longest < 30_000, `a message has ${longest} characters`);
  }),
);
