import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import path from "node:path";
import { after } from "node:test";
import { LAPTOP, launch, PHONE, TIMEOUT_MS } from "./browser.mjs";
import { Seat, starting } from "./seat.mjs";
import { root, Server, seed } from "./server.mjs";

/** What the browser itself says about a server that is down, or a request that it refused. */
const NETWORK_NOISE = /^(WebSocket connection to|Failed to load resource)/;

/** For a test that follows a script: the rules as written, with every step left to a person. */
export const AS_WRITTEN = { preset: "", flow: "manual" };

let launched;
after(async () => (await launched)?.close());

/** Makes the body of a test that has a server of its own. Any error in a page, or breach of its CSP, fails it. */
export function withSession(play, startServer = () => Server.start()) {
  return async (t) => {
    t.diagnostic(`DECKHAND_SEED=${seed}`);
    launched ??= launch();
    const session = new Session(await launched, await startServer());
    try {
      await play(session, t);
      await session.server.assertQueueUsed();
      assert.deepEqual(session.pageErrors, []);
    } catch (error) {
      for (const pageError of session.pageErrors) t.diagnostic(pageError);
      await session.screenshot(t.name);
      throw error;
    } finally {
      await session.end();
    }
  };
}

/** A server, and the people at it. */
class Session {
  seats = [];
  pageErrors = [];
  /** Called whenever everyone has caught up, with the version of the game that they see. */
  onSettled;
  #events = new EventEmitter();
  #contexts = [];
  #servers = [];

  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
    this.#servers.push(server);
  }

  /** Moves to another server with no data, leaving everyone behind. */
  async switchServer(next = Server.start()) {
    for (const seat of this.openSeats) await this.leave(seat);
    this.server = await next;
    this.#servers.push(this.server);
  }

  /** The seats whose tab is still open. */
  get openSeats() {
    return this.seats.filter(({ page }) => !page.isClosed());
  }

  /** Opens an address on a device that has never been here. */
  async open(name, device, url = this.server.url) {
    const context = await this.browser.newContext({ ...device, reducedMotion: "reduce" });
    this.#contexts.push(context);
    context.setDefaultTimeout(TIMEOUT_MS);
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`)),
    );
    return this.#openTab(name, context, url);
  }

  /** Opens an address in a new tab on someone's device. */
  async reopen(seat, url = this.server.url) {
    const tab = await this.#openTab(seat.name, seat.page.context(), url);
    tab.ownHands = seat.ownHands;
    return tab;
  }

  async #openTab(name, context, url) {
    const page = await context.newPage();
    const seat = new Seat(this, page, name);
    this.seats.push(seat);
    page.on("pageerror", (error) => this.pageErrors.push(`${name}: ${error.stack}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !NETWORK_NOISE.test(message.text()))
        this.pageErrors.push(`${name}: ${message.text()}`);
    });
    await page.goto(url);
    return seat;
  }

  async leave(seat) {
    await Promise.all(seat.traffic.responses);
    await seat.page.close();
  }

  /** Starts a table from the home page. `changes` replace what the page asks the server for. */
  async start(game, mode, device = LAPTOP, changes = undefined) {
    const host = await this.open("GM", device);
    if (changes) await changeNewTable(host.page, changes);
    await host.page.getByRole("radio", { name: game }).check();
    await host.press(mode);
    await host.seated();
    return host;
  }

  async host(game, changes) {
    const gm = await this.start(game, "Host a table", LAPTOP, changes);
    gm.ownHands = ["GM"];
    await this.readInvite(gm);
    return gm;
  }

  async readInvite(gm) {
    await gm.press("Invite link");
    this.invite = await gm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    await gm.choose("Close");
  }

  async join(name, className, device = PHONE) {
    const seat = await this.open(name, device, this.invite);
    seat.ownHands = [name];
    await this.createHero(seat, name, className);
    return seat;
  }

  async createHero(seat, name, className) {
    await pickHero(seat.page, name, className);
    await seat.press("Deal me in");
    await seat.controls.getByText(name, { exact: true }).waitFor();
    await this.settle(seat);
  }

  async watch() {
    const seat = await this.open("Spectator", LAPTOP, this.invite);
    await seat.press("Just watch");
    await seat.sees("You are watching");
    return seat;
  }

  /** Kills the server outright, and starts another on the same data. The pages must come back by themselves. */
  async crash() {
    const banners = this.openSeats.map(({ page }) => page.getByText("Reconnecting…"));
    await this.server.kill();
    await Promise.all(banners.map((banner) => banner.waitFor()));
    await this.server.restart();
    await Promise.all(banners.map((banner) => banner.waitFor({ state: "detached" })));
  }

  /** Seats call this when a socket has received a frame or closed. */
  onTraffic() {
    this.#events.emit("traffic");
  }

  /** Waits until what someone just did has been answered, the bots have replied, and every open page shows it all. */
  async settle(actor) {
    // A round trip to the page comes back after its report of anything that it sent.
    await actor.page.evaluate(() => {});
    await this.#catchUp();
    const table = actor.tableId;
    if (table && actor.traffic.hasSeenBots) await this.#catchUp(await this.server.waitForBots(table));
  }

  /** Waits until every open page has its answers, and the latest version that any has seen, or `minVersion`. */
  async #catchUp(minVersion = 0) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    for (;;) {
      const version = Math.max(minVersion, ...this.openSeats.map(({ traffic }) => traffic.version));
      const behind = this.openSeats.filter(({ traffic }) => !traffic.hasReached(version));
      if (behind.length === 0) return this.onSettled?.(version);
      await once(this.#events, "traffic", { signal }).catch(() => assert.fail(`${behind[0].name} never caught up`));
    }
  }

  /** The first of these people whose page says that the table waits for them, and what it shows. */
  async nextToMove(seats) {
    const screens = await Promise.all(seats.map((seat) => seat.screen()));
    const at = screens.findIndex(({ asked }) => asked);
    return { seat: seats[at], screen: screens[at] };
  }

  /** Saves a picture of every open page in e2e/artifacts. One that fails must not hide the test's own error. */
  async screenshot(title) {
    const folder = path.join(root, "e2e", "artifacts", title.replace(/\W+/g, "-").slice(0, 40));
    for (const [i, { page, name }] of this.openSeats.entries())
      await page.screenshot({ path: path.join(folder, `${i}-${name.replace(/\W+/g, "-")}.png`) }).catch(() => {});
  }

  async end() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await Promise.all(this.#servers.map((server) => server.remove()));
  }
}

function changeNewTable(page, changes) {
  const change = (route) => route.continue({ postData: { ...route.request().postDataJSON(), ...changes } });
  return page.route("**/api/tables", change, { times: 1 });
}

export async function pickHero(within, name, className) {
  await within.getByRole("radio", { name: starting(className) }).check();
  await within.getByRole("textbox", { name: "Your hero’s name" }).fill(name);
}
