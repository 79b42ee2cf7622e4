// The server under test, on loopback, with a data folder of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "../..");

/** Decides every card that a test does not choose. The tests must pass whatever it is. */
export const seed = process.env.DECKHAND_SEED || "1";

const SHIPPED_BUILD = "./cmd/deckhand";
const TEST_BUILD = "./e2e/testserver";

const built = new Set();

/** Gives the path of a main package's program. It is built on first use, unless `make` has just done so. */
export function program(pkg) {
  const file = path.join(root, ".cache", "bin", path.basename(pkg));
  if (!process.env.E2E_PREBUILT && !built.has(pkg)) {
    execFileSync("go", ["build", "-o", file, pkg], { cwd: root, stdio: "inherit" });
    built.add(pkg);
  }
  return file;
}

const splitCards = (text) => text.split(" ").filter(Boolean);

export class Server {
  data = mkdtempSync(path.join(tmpdir(), "deckhand-"));
  port = 0;
  #options;
  #output;
  #reserved = [];

  constructor(options) {
    this.#options = { build: TEST_BUILD, flags: [], variables: {}, ...options };
  }

  static start(...flags) {
    return new Server({ flags }).restart();
  }

  static startWith(variables, ...flags) {
    return new Server({ variables, flags }).restart();
  }

  /** The program that users run, whose cards cannot be chosen. */
  static startShipped(...flags) {
    return new Server({ build: SHIPPED_BUILD, flags }).restart();
  }

  /** A GM's own server, which takes the first free port from the usual one. Its `url` is its host link. */
  static personal() {
    return new Server({ isPersonal: true }).restart();
  }

  /** Starts the program, on the same port and data as before if it has run already. */
  async restart() {
    const { build, flags, variables, isPersonal } = this.#options;
    const addr = isPersonal ? [] : ["--addr", `127.0.0.1:${this.port}`];
    const args = [...addr, "--data", this.data, "--no-browser", "--log-level", "warn", ...flags];
    const env = { ...process.env, DECKHAND_SEED: seed, ...variables };
    this.process = spawn(program(build), args, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.#output = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.url = await this.#readOutput(/http:\/\/\S+/);
    this.port = Number(new URL(this.url).port);
    if (this.#reserved.length > 0) await this.#request({});
    return this;
  }

  /** Skips lines until one has a match, and gives the match. */
  async #readOutput(pattern) {
    for (;;) {
      const { value, done } = await this.#output.next();
      assert.ok(!done, "The server has stopped.");
      const match = pattern.exec(value);
      if (match) return match[0];
    }
  }

  /** See e2e/testserver for the keys of a request and its reply. */
  async #request(request) {
    this.process.stdin.write(`${JSON.stringify({ ...request, reserved: this.#reserved })}\n`);
    const reply = JSON.parse(await this.#readOutput(/^\{.*/));
    assert.ifError(reply.error);
    return reply;
  }

  /** Keeps cards, such as "Kh 10c", from coming at random, so that they are still in the deck when they are queued. */
  async reserveCards(...lists) {
    this.#reserved.push(...lists.flatMap(splitCards));
    await this.#request({});
  }

  /** Chooses the next cards to be dealt, drawn or flipped. */
  async queueCards(list) {
    await this.assertQueueUsed();
    const next = splitCards(list);
    this.#reserved = this.#reserved.filter((card) => !next.includes(card));
    await this.#request({ next });
  }

  async assertQueueUsed() {
    if (!this.isRunning || this.#options.build !== TEST_BUILD) return;
    const { unused = [] } = await this.#request({});
    assert.deepEqual(unused, [], "Some queued cards did not come");
  }

  /** Waits until no bot is about to move, and gives the version that a table has then reached. */
  async waitForBots(table) {
    const { version } = await this.#request({ table });
    return version;
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  async kill(signal = "SIGKILL") {
    if (!this.isRunning) return;
    this.process.kill(signal);
    await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
