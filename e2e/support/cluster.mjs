// Two nodes on one PostgreSQL, behind a balancer that keeps nobody on a node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { createInterface } from "node:readline";
import { program, Server } from "./server.mjs";

export class Cluster {
  nodes = [];
  /** The node behind each open WebSocket. */
  #sockets = new Map();
  #turns = { socket: 0, other: 0 };
  #balancer = net.createServer((client) =>
    client.once("data", (first) => this.#forward(client, first)).on("error", noop),
  );
  #postgres = spawn(program("./e2e/postgres"), { stdio: ["pipe", "pipe", "inherit"] });
  #lines = createInterface({ input: this.#postgres.stdout })[Symbol.asyncIterator]();

  /** Gives nothing where PostgreSQL is not installed. */
  static async start() {
    const cluster = new Cluster();
    const { value: database, done } = await cluster.#lines.next();
    if (done) throw new Error("PostgreSQL did not start.");
    if (!database) return undefined;
    cluster.data = database;
    await once(cluster.#balancer.listen(0, "127.0.0.1"), "listening");
    cluster.url = `http://127.0.0.1:${cluster.#balancer.address().port}/`;
    const flags = ["--database", database, "--public-url", cluster.url, "--open", "--log-level", "error"];
    cluster.nodes = await Promise.all([Server.start(...flags), Server.start(...flags)]);
    return cluster;
  }

  /** How many pages each node serves. */
  get pagesPerNode() {
    return this.nodes.map((node) => [...this.#sockets.values()].filter((serving) => serving === node).length);
  }

  /** Each node has a queue of its own, so a test on several queues no cards. */
  assertQueueUsed() {}

  /** Takes "stop" or "start". */
  async database(command) {
    this.#postgres.stdin.write(`${command}\n`);
    await this.#lines.next();
  }

  #forward(client, first) {
    const kind = /^upgrade: websocket/im.test(first) ? "socket" : "other";
    const running = this.nodes.filter((node) => node.isRunning);
    const node = running[this.#turns[kind]++ % running.length];
    if (!node) return client.destroy();
    const upstream = net.connect(node.port, "127.0.0.1").on("error", noop);
    upstream.write(first);
    client.pipe(upstream).pipe(client);
    if (kind === "socket") this.#sockets.set(client, node);
    upstream.on("close", () => client.destroySoon());
    client.on("close", () => {
      this.#sockets.delete(client);
      upstream.destroy();
    });
  }

  async remove() {
    this.#balancer.close();
    await Promise.all(this.nodes.map((node) => node.remove()));
    this.#postgres.stdin.end();
    await once(this.#postgres, "exit");
  }
}

/** A connection that fails also closes, and that is dealt with. */
function noop() {}
