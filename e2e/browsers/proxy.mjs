// WebKit's driver cannot read the console or run a script before the page's own. So the browsers reach the server
// through this proxy, which adds one script to the page to report errors. The server's CSP stays in force.
import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { text } from "node:stream/consumers";

const LOOPBACK = "127.0.0.1";

/** Runs in the page. */
function reportErrors() {
  const report = (message) => fetch("/test-errors", { method: "POST", body: message });
  addEventListener("error", (event) => report(`${event.message} at ${event.filename}:${event.lineno}`));
  addEventListener("unhandledrejection", (event) => report(`Unhandled rejection: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => report(`CSP: ${event.violatedDirective}`));
  console.error = (...parts) => report(parts.join(" "));
}

export class ErrorProxy {
  /** Every uncaught error and CSP breach that a page has reported. */
  errors = [];
  #sockets = [];
  #listener = http.createServer();
  #target;

  static async start(server) {
    const proxy = new ErrorProxy();
    proxy.#target = { host: LOOPBACK, port: server.port };
    proxy.#listener.on("request", (request, response) => proxy.#answer(request, response));
    proxy.#listener.on("upgrade", (request, socket) => proxy.#forwardSocket(request, socket));
    await once(proxy.#listener.listen(0, LOOPBACK), "listening");
    proxy.url = `http://${LOOPBACK}:${proxy.#listener.address().port}/`;
    return proxy;
  }

  /** Makes the open WebSockets go silent without closing, as they do while a phone sleeps. */
  silenceSockets() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  close() {
    for (const socket of this.#sockets) socket.destroy();
    this.#listener.close().closeAllConnections();
  }

  async #answer(request, response) {
    if (request.url === "/test-errors.js") {
      response.writeHead(200, { "content-type": "text/javascript" }).end(`(${reportErrors})()`);
    } else if (request.url === "/test-errors") {
      this.errors.push(await text(request));
      response.writeHead(204).end();
    } else {
      this.#forward(request, response);
    }
  }

  #forward(request, response) {
    const headers = { ...request.headers, "accept-encoding": "identity", "if-none-match": "" };
    const forwarded = http.request({ ...this.#target, method: request.method, path: request.url, headers });
    forwarded.on("error", () => response.destroy());
    forwarded.on("response", async (answer) => {
      delete answer.headers["content-length"];
      response.writeHead(answer.statusCode, answer.headers);
      if (request.url !== "/") return answer.pipe(response);
      const page = await text(answer);
      response.end(page.replace("</title>", '</title><script src="/test-errors.js"></script>'));
    });
    request.pipe(forwarded);
  }

  #forwardSocket(request, toBrowser) {
    const toServer = net.connect(this.#target);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    toServer.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    toBrowser.pipe(toServer).pipe(toBrowser);
    toBrowser.on("error", () => toServer.destroy());
    toServer.on("error", () => toBrowser.destroy());
    this.#sockets.push(toBrowser, toServer);
  }
}
