import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { TIMEOUT_MS } from "./support/browser.mjs";
import { Server } from "./support/server.mjs";
import { withSession } from "./support/session.mjs";

/** Stands in for Discord, and says that every webhook has been deleted. */
const discord = createServer(async (request, response) => {
  discord.emit("posted", JSON.parse(await text(request)));
  response.writeHead(404).end();
}).listen(0, "127.0.0.1");
await once(discord, "listening");
after(() => discord.close());
const mock = `http://127.0.0.1:${discord.address().port}`;

test(
  "a table played by post offers notices, sends a test, and says when the webhook is gone",
  withSession(
    async (session) => {
      const gm = await session.start("Four Suits", "Host a table", undefined, { flow: "post" });
      await gm.press("Set up");
      const own = gm.dialog.getByRole("region", { name: "In Discord, Slack or ntfy" });
      const save = async (url) => {
        await own.getByRole("textbox").fill(url);
        await gm.press("Save", own);
      };
      await save("my channel");
      await gm.sees("Notices can go to a Discord webhook");
      await save(`${mock}/api/webhooks/1/token`);

      const posted = once(discord, "posted", { signal: AbortSignal.timeout(TIMEOUT_MS) });
      await gm.press("Send a test", own);
      const [message] = await posted;
      assert.match(message.content, /^This is a test/);
      await gm.sees("Your Discord webhook no longer works", gm.dialog);

      const scope = await gm.page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
      assert.equal(scope, session.server.url);
    },
    () => Server.start("--notify-to", mock),
  ),
);
