import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, launch } from "./support/browser.mjs";
import { Server } from "./support/server.mjs";

test("the host link and the owner link work when pasted over the home page", async (t) => {
  // With an address on loopback, --lan only asks for the host link.
  const server = await Server.startShipped("--lan");
  t.after(() => server.remove());
  const browser = await launch();
  t.after(() => browser.close());
  async function home() {
    const page = await (await browser.newContext(LAPTOP)).newPage();
    await page.goto(new URL("/", server.url).href);
    await page.getByText("open the host link").waitFor();
    return page;
  }

  const gm = await home();
  await gm.goto(server.url);
  await gm.getByRole("button", { name: "Host a table" }).click();
  await gm.getByRole("link", { name: "Home" }).click();
  await gm.getByRole("button", { name: "Settings" }).click();
  const ownerLink = await gm.getByRole("textbox", { name: "Owner link" }).inputValue();

  const otherDevice = await home();
  await otherDevice.goto(ownerLink);
  await otherDevice.getByRole("button", { name: "you’re the GM" }).click();
  await otherDevice.getByRole("button", { name: "Override" }).waitFor();
  assert.match(otherDevice.url(), /#\/t\/\w+$/, "no secret stays in the address");
});
