import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { evening } from "./support/evening.mjs";
import { Relay } from "./support/relay.mjs";
import { Server } from "./support/server.mjs";

const onNetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ internal, family }) => !internal && family === "IPv4");

/** As after a double-click, which opens the browser at the host link. */
async function doubleClick(it, device) {
  await it.moveHouse(Server.personal());
  return it.start("Four Suits", "Host a table", device);
}

const inviteOn = (gm) => gm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();

test(
  "one click opens the table to this network, and another closes it",
  { skip: !onNetwork && "this computer is on no network" },
  evening(async (it) => {
    const gm = await doubleClick(it, LAPTOP);
    await gm.sees("So far, only this computer can join.");
    await gm.press("Open to this Wi-Fi");
    await gm.sees("Scan to take a seat.");
    await it.readInvite(gm);
    const { hostname, origin } = new URL(it.invite);
    assert.notEqual(hostname, "127.0.0.1");
    const bran = await it.join("Bran", "Warrior");
    await gm.figure("Bran").waitFor();
    const home = await it.reopen(bran, origin);
    await home.sees("open the host link");

    await gm.press("Invite link");
    await gm.button("Stop sharing").click();
    await bran.sees("Reconnecting…");
    await assert.rejects(fetch(origin));
    await gm.button("Open to this Wi-Fi", gm.dialog).click();
    await bran.page.getByText("Reconnecting…").waitFor({ state: "detached" });
  }),
);

for (const [size, device, way] of [
  ["laptop", LAPTOP, (gm) => gm.press("Friends somewhere else?")],
  ["phone", PHONE, (gm) => gm.press("Invite").then(() => gm.dialog.getByText("Use a tunnel").click())],
]) {
  test(
    `a GM at ${size} size pastes a tunnel’s address, and a friend joins through it`,
    evening(async (it, t) => {
      const gm = await doubleClick(it, device);
      const tunnel = `http://tunnel.test:${(await Relay.start(t, it.server)).port}`;
      await way(gm);
      await gm.sees(`127.0.0.1:${it.server.port}`, gm.dialog);
      await gm.enter("Tunnel address", "my tunnel");
      await gm.sees("That is not a tunnel’s address.");
      await gm.enter("Tunnel address", tunnel);
      await gm.sees("Invites lead through your tunnel.");
      it.invite = await inviteOn(gm);
      assert.ok(it.invite.startsWith(`${tunnel}/#/join/`), it.invite);
      await it.join("Bran", "Warrior");
      await gm.choose("Close");
      await gm.figure("Bran").waitFor();
    }),
  );
}
