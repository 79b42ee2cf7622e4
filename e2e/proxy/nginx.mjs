// Real nginx in front of the server, set up as docs/hosting.md says, but on free ports and with a certificate of their own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import https from "node:https";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root, Server } from "../support/server.mjs";

const manual = readFileSync(path.join(root, "docs/hosting.md"), "utf8");
const codeBlock = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];

/** Fails if the manual no longer has what is to be replaced. */
function replaceAll(text, changes) {
  return Object.entries(changes).reduce((changed, [from, to]) => {
    assert.ok(changed.includes(from), `docs/hosting.md has no ${from}`);
    return changed.replaceAll(from, to);
  }, text);
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class Site {
  folder = mkdtempSync(path.join(tmpdir(), "deckhand-nginx-"));

  /** Starts both for the length of a test. */
  static async start(t, ...flags) {
    const site = new Site();
    t.after(() => site.#remove());
    const port = await freePort();
    const unit = replaceAll(codeBlock("ini"), { "example.org": `localhost:${port}` });
    const variables = Object.fromEntries([...unit.matchAll(/^Environment=(\w+)=(.*)$/gm)].map((line) => line.slice(1)));
    site.url = `${variables.DECKHAND_PUBLIC_URL}/`;
    site.server = await Server.startWith(variables, ...flags);
    await site.#startNginx(port);
    return site;
  }

  async #startNginx(port) {
    const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
    execFileSync("openssl", `${certify} -keyout privkey.pem -out fullchain.pem`.split(" "), {
      cwd: this.folder,
      stdio: "pipe",
    });
    const site = replaceAll(codeBlock("nginx"), {
      "/etc/letsencrypt/live/example.org": this.folder,
      "example.org": "localhost",
      "listen 443": `listen 127.0.0.1:${port}`,
      ":8484": `:${this.server.port}`,
    });
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    const config = path.join(this.folder, "nginx.conf");
    writeFileSync(
      config,
      `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
      http { access_log access.log; ${scratch.join(" ")}\n${site} }`,
    );
    this.nginx = spawn("nginx", ["-p", this.folder, "-c", config], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: "inherit",
    });
    while (!(await this.request("healthz").catch(() => false))) {
      assert.equal(this.nginx.exitCode, null, "nginx stopped");
      await sleep(20);
    }
  }

  get accessLog() {
    return readFileSync(path.join(this.folder, "access.log"), "utf8");
  }

  /** Asks nginx, from one of loopback's addresses. With a body it is a POST. */
  request(route, { from, headers, body } = {}) {
    const ca = readFileSync(path.join(this.folder, "fullchain.pem"));
    const options = { method: body ? "POST" : "GET", family: 4, localAddress: from, agent: false, headers, ca };
    return answerTo(https.request(new URL(route, this.url), options), body);
  }

  async #remove() {
    if (this.nginx?.kill("SIGKILL")) await once(this.nginx, "exit");
    await this.server?.remove();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function answerTo(request, body) {
  const [response] = await once(request.end(body), "response");
  return { status: response.statusCode, text: (await response.toArray()).join("") };
}
