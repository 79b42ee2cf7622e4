// A proxy on loopback that stands for a tunnel, or for a load balancer whose nodes have other versions of the page.
import { once } from "node:events";
import http from "node:http";
import net from "node:net";

export class Relay {
  /** Names the version that answers a request. With none, it is the server's own. */
  version = () => "";
  #connections = [];

  static async start(t, server) {
    const relay = new Relay();
    const proxy = http.createServer((request, response) => relay.#forward(server, request, response));
    proxy.on("upgrade", (request, socket) => relay.#forwardSocket(server, request, socket));
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    t.after(() => {
      relay.cut();
      proxy.close().closeAllConnections();
    });
    relay.port = proxy.address().port;
    relay.url = `http://127.0.0.1:${relay.port}/`;
    return relay;
  }

  /** Another version differs in the name of its main script, which no other version has. */
  #forward(server, request, response) {
    const version = this.version(request);
    const script = /^\/assets\/(\w*)main-/.exec(request.url);
    if (script && script[1] !== version) return response.writeHead(404).end();
    const path = request.url.replace(`/${version}main-`, "/main-");
    const headers = { ...request.headers, "accept-encoding": "identity", "if-none-match": "" };
    const forwarded = http.request({ host: "127.0.0.1", port: server.port, method: request.method, path, headers });
    forwarded.on("error", () => response.writeHead(502).end());
    forwarded.on("response", async (answer) => {
      const { "content-length": _, ...kept } = answer.headers;
      response.writeHead(answer.statusCode, kept);
      if (path !== "/") return answer.pipe(response);
      response.end((await answer.toArray()).join("").replace("/main-", `/${version}main-`));
    });
    request.pipe(forwarded);
  }

  #forwardSocket(server, request, client) {
    const upstream = net.connect(server.port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    client.pipe(upstream).pipe(client);
    this.#connections.push([client, upstream]);
    for (const socket of [client, upstream]) {
      socket.on("error", () => {}).on("close", () => [client, upstream].map((end) => end.destroy()));
    }
  }

  /** Keeps from the server whatever is sent on the sockets that are open. */
  stall() {
    for (const [client, upstream] of this.#connections) client.unpipe(upstream);
  }

  cut() {
    for (const socket of this.#connections.splice(0).flat()) socket.destroy();
  }
}
