import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { Relay } from "../support/relay.mjs";
import { Server } from "../support/server.mjs";
import { withSession } from "../support/session.mjs";

const onNetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ internal, family }) => !internal && family === "IPv4");

/** The server is started as by a double-click, which opens the browser at the host link. */
const withPersonalServer = (play) => withSession(play, Server.personal);

const inviteOn = (gm) => gm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();

test(
  "one click opens the table to this network, and another closes it",
  { skip: !onNetwork && "this computer is on no network" },
  withPersonalServer(async (session) => {
    const gm = await session.start("Four Suits", "Host a table", LAPTOP);
    await gm.sees("So far, only this computer can join.");
    await gm.press("Open to this Wi-Fi");
    await gm.sees("Scan to take a seat.");
    await session.readInvite(gm);
    const { hostname, origin } = new URL(session.invite);
    assert.notEqual(hostname, "127.0.0.1");
    const bran = await session.join("Bran", "Warrior");
    await gm.figure("Bran").waitFor();
    const home = await session.reopen(bran, origin);
    await home.sees("open the host link");

    await gm.press("Invite link");
    await gm.button("Stop sharing").click();
    await bran.sees("Reconnecting…");
    await assert.rejects(fetch(origin));
    await gm.button("Open to this Wi-Fi", gm.dialog).click();
    await bran.page.getByText("Reconnecting…").waitFor({ state: "detached" });
  }),
);

for (const [size, device, inviteButton] of [
  ["laptop", LAPTOP, "Invite link"],
  ["phone", PHONE, "Invite"],
]) {
  test(
    `a GM at ${size} size pastes a tunnel’s address, and a friend joins through it`,
    withPersonalServer(async (session, t) => {
      const gm = await session.start("Four Suits", "Host a table", device);
      const tunnel = `http://tunnel.test:${(await Relay.start(t, session.server)).port}`;
      await gm.press(inviteButton);
      await gm.dialog.getByText("Use a tunnel").click();
      await gm.sees(`127.0.0.1:${session.server.port}`, gm.dialog);
      await gm.enter("Tunnel address", "my tunnel");
      await gm.sees("That is not a tunnel’s address.");
      await gm.enter("Tunnel address", tunnel);
      await gm.sees("Invites lead through your tunnel.");
      session.invite = await inviteOn(gm);
      assert.ok(session.invite.startsWith(`${tunnel}/#/join/`), session.invite);
      await session.join("Bran", "Warrior");
      await gm.choose("Close");
      await gm.figure("Bran").waitFor();
    }),
  );
}
