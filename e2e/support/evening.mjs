import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import path from "node:path";
import { after } from "node:test";
import { LAPTOP, launch, PHONE } from "./browser.mjs";
import { Seat, starting } from "./seat.mjs";
import { root, Server } from "./server.mjs";

const PATIENCE_MS = 20_000;

/** What the browser itself says about a server that is down, or a request that it refused. */
const NETWORK_NOISE = /^(WebSocket connection to|Failed to load resource)/;

let launched;
after(async () => (await launched)?.close());

/** Makes the body of a test that has a server of its own. Any error in a page, or breach of its CSP, fails it. */
export function evening(play, startServer = () => Server.start()) {
  return async (t) => {
    launched ??= launch();
    const it = new Evening(await launched, await startServer());
    try {
      await play(it, t);
      assert.deepEqual(it.faults, []);
    } catch (error) {
      for (const fault of it.faults) t.diagnostic(fault);
      await it.photograph(t.name);
      throw error;
    } finally {
      await it.end();
    }
  };
}

/** A server, and the people at it. */
class Evening {
  seats = [];
  faults = [];
  /** Called whenever everyone has caught up, with the version of the game that they see. */
  onSettled;
  #news = new EventEmitter();
  #contexts = [];
  #servers = [];

  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
    this.#servers.push(server);
  }

  /** Moves to another server with no data, leaving everyone behind. */
  async moveHouse(next = Server.start()) {
    for (const seat of this.present) await this.leave(seat);
    this.server = await next;
    this.#servers.push(this.server);
  }

  get present() {
    return this.seats.filter(({ page }) => !page.isClosed());
  }

  /** Opens an address on a device that has never been here. */
  async open(name, device, url = this.server.url) {
    const context = await this.browser.newContext({ ...device, reducedMotion: "reduce" });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`)),
    );
    return this.#openTab(name, context, url);
  }

  /** Opens an address in a new tab on someone's device. */
  async reopen(seat, url = this.server.url) {
    const tab = await this.#openTab(seat.name, seat.page.context(), url);
    tab.holds = seat.holds;
    return tab;
  }

  async #openTab(name, context, url) {
    const page = await context.newPage();
    const seat = new Seat(this, page, name);
    this.seats.push(seat);
    page.on("pageerror", (error) => this.faults.push(`${name}: ${error.stack}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !NETWORK_NOISE.test(message.text()))
        this.faults.push(`${name}: ${message.text()}`);
    });
    await page.goto(url);
    return seat;
  }

  async leave(seat) {
    await Promise.all(seat.traffic.responses);
    await seat.page.close();
  }

  /** Starts a table from the home page. */
  async start(game, mode, device = LAPTOP) {
    const host = await this.open("GM", device);
    await host.page.getByRole("radio", { name: game }).check();
    await host.press(mode);
    await host.seated();
    return host;
  }

  async host(game) {
    const gm = await this.start(game, "Host a table");
    gm.holds = ["GM"];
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
    seat.holds = [name];
    await this.sitDown(seat, name, className);
    return seat;
  }

  async sitDown(seat, name, className) {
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

  /** kill -9, and a new process on the same data. The pages must come back by themselves. */
  async crash() {
    const strips = this.present.map(({ page }) => page.getByText("Reconnecting…"));
    await this.server.kill();
    await Promise.all(strips.map((strip) => strip.waitFor()));
    await this.server.restart();
    await Promise.all(strips.map((strip) => strip.waitFor({ state: "detached" })));
  }

  heard() {
    this.#news.emit("frame");
  }

  /** Waits until what someone just did has been answered, and has reached every open page. */
  async settle(actor) {
    // A round trip to the page comes back after its report of anything that it sent.
    await actor.page.evaluate(() => {});
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const version = Math.max(...this.present.map(({ traffic }) => traffic.version));
      const behind = this.present.filter(({ traffic }) => !traffic.hasReached(version));
      if (behind.length === 0) return this.onSettled?.(version);
      await once(this.#news, "frame", { signal }).catch(() => assert.fail(`${behind[0].name} never caught up`));
    }
  }

  /** The first of these people whose page says that the table waits for them, and what it shows. */
  async awaited(seats) {
    const screens = await Promise.all(seats.map((seat) => seat.screen()));
    const at = screens.findIndex(({ asked }) => asked);
    return { seat: seats[at], screen: screens[at] };
  }

  async photograph(title) {
    const folder = path.join(root, "e2e", "artifacts", title.replace(/\W+/g, "-").slice(0, 40));
    for (const [i, { page, name }] of this.present.entries())
      await page.screenshot({ path: path.join(folder, `${i}-${name.replace(/\W+/g, "-")}.png`) }).catch(() => {});
  }

  async end() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await Promise.all(this.#servers.map((server) => server.remove()));
  }
}

export async function pickHero(within, name, className) {
  await within.getByRole("radio", { name: starting(className) }).check();
  await within.getByRole("textbox", { name: "Your hero’s name" }).fill(name);
}

/** Takes steps until something has happened. Chance has no seed, so the bound is far beyond any bad luck. */
export async function until(what, happened, step, bound = 100) {
  for (let steps = 0; !(await happened()); steps++) {
    assert.ok(steps < bound, `After ${bound} steps, still waiting for ${typeof what === "function" ? what() : what}`);
    await step();
  }
}

/** Things that a test must see in the log before it is done, each a name and a pattern. */
export class Goals {
  constructor(reader, patterns) {
    this.reader = reader;
    this.left = new Map(Object.entries(patterns));
  }

  has(name) {
    return this.left.has(name);
  }

  async #met() {
    const story = await this.reader.story();
    for (const [name, pattern] of this.left) if (story.some((entry) => pattern.test(entry))) this.left.delete(name);
    return this.left.size === 0;
  }

  pursue(step, bound) {
    return until(
      () => [...this.left.keys()].join(", "),
      () => this.#met(),
      step,
      bound,
    );
  }
}
