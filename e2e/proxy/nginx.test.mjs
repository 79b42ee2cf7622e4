import assert from "node:assert/strict";
import http from "node:http";
import { test } from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { withSession } from "../support/session.mjs";
import { answerTo, Site } from "./nginx.mjs";

const KEY = "a-host-key-for-this-test-alone";
const NEW_TABLE = JSON.stringify({ owner: "an-owner-key-for-this-test", game: "suits" });

const trusting = (device) => ({ ...device, ignoreHTTPSErrors: true });

test(
  "a table is played under a sub-path, over TLS, and through a restart",
  withSession(async (session, t) => {
    const site = await Site.start(t, "--host-key", KEY);
    // Without the slash, as someone would type it.
    const gm = await session.open("GM", trusting(LAPTOP), `${site.url.slice(0, -1)}#/host/${KEY}`);
    await gm.press("Host a table");
    await gm.seated();
    await session.readInvite(gm);
    assert.ok(session.invite.startsWith(`${site.url}#/join/`), session.invite);
    const bran = await session.join("Bran", "Priest", trusting(PHONE));
    await gm.press("Persuasion", gm.group("Bran"));
    await gm.press("8", gm.group("Difficulty"));

    await site.server.kill("SIGTERM");
    await bran.sees("Reconnecting…");
    await site.server.restart();
    for (const { page } of [gm, bran]) await page.getByText("Reconnecting…").waitFor({ state: "detached" });
    await bran.play();
    await gm.sees(/Bran (passes|fails) the persuasion check/, gm.log);

    await gm.page.goto(`${site.url}#/lab/suits`);
    await gm.page.waitForResponse((response) => response.url().includes("/api/lab/") && response.ok());
    await gm.page.goto(`${site.url}#/rules/suits`);
    await gm.page.getByRole("heading", { name: "Quick start" }).waitFor();

    assert.doesNotMatch(site.accessLog, /"(GET|POST) \/(?!deckhand)/, "nothing is asked for outside the path");
    assert.doesNotMatch(site.accessLog, /" 404 /);
    for (const secret of [KEY, session.invite.split("/").at(-1)]) assert.ok(!site.accessLog.includes(secret));
  }),
);

test("limits count each client of the named proxy, and believe nobody else", async (t) => {
  const site = await Site.start(t, "--open", "--address-tables", "1", "--log-level", "error");
  const claiming = (address) => (address ? { "X-Forwarded-For": address } : {});
  const proxied = (from, claim) => site.request("api/tables", { from, headers: claiming(claim), body: NEW_TABLE });
  const direct = (localAddress, claim) =>
    answerTo(
      http.request(`${site.server.url}api/tables`, { method: "POST", localAddress, headers: claiming(claim) }),
      NEW_TABLE,
    );

  assert.equal((await proxied("127.0.0.2")).status, 200);
  assert.match((await proxied("127.0.0.2")).text, /as many tables and packs as this server allows: 1 an hour/);
  assert.equal((await proxied("127.0.0.3")).status, 200, "a neighbour has their own allowance");
  assert.equal((await proxied("127.0.0.2", "127.0.0.4")).status, 429, "a client cannot rename itself through nginx");
  assert.equal((await direct("127.0.0.2", "127.0.0.4")).status, 429, "nor by going round it");
  assert.equal((await proxied("127.0.0.4")).status, 200, "and whom it named has lost nothing");
});

test("nginx leaves a large import for Deckhand to judge", async (t) => {
  const site = await Site.start(t, "--open");
  const headers = { "Deckhand-Owner": JSON.parse(NEW_TABLE).owner };
  const { status, text } = await site.request("api/import", { headers, body: Buffer.alloc(2 << 20) });
  assert.equal(status, 422);
  assert.match(JSON.parse(text).error, /Deckhand/);
});
