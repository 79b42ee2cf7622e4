// The real program, on loopback, with a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "../..");

const built = new Map();

/** Builds a main package of this repository, once, and gives the program's path. */
export function program(pkg) {
  if (!built.has(pkg)) {
    const file = path.join(root, ".cache", "bin", path.basename(pkg));
    execFileSync("go", ["build", "-o", file, pkg], { cwd: root, stdio: "inherit" });
    built.set(pkg, file);
  }
  return built.get(pkg);
}

export class Server {
  data = mkdtempSync(path.join(tmpdir(), "deckhand-"));
  port = 0;

  static start(...flags) {
    return Server.startWith({}, ...flags);
  }

  static async startWith(variables, ...flags) {
    const server = new Server();
    server.variables = variables;
    server.flags = flags;
    await server.restart();
    return server;
  }

  /** A GM's own server, which takes the first free port from the usual one. Its `url` is its host link. */
  static async personal() {
    const server = new Server();
    server.flags = [];
    server.isPersonal = true;
    await server.restart();
    return server;
  }

  /** Starts the program, on the same port and data as before if it has run already. */
  async restart() {
    const addr = this.isPersonal ? [] : ["--addr", `127.0.0.1:${this.port}`];
    const flags = [...addr, "--data", this.data, "--no-browser", "--log-level", "warn", ...this.flags];
    const env = { ...process.env, ...this.variables };
    this.process = spawn(program("./cmd/deckhand"), flags, { env, stdio: ["ignore", "pipe", "inherit"] });
    this.url = await new Promise((resolve, reject) => {
      this.process.stdout.on("data", (text) => {
        const link = /http:\/\/\S+/.exec(text);
        if (link) resolve(link[0]);
      });
      this.process.on("exit", () => reject(new Error("The server stopped before it printed its link.")));
    });
    this.port = Number(new URL(this.url).port);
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
