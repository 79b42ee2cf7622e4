// A relay on loopback that stands for a poor connection. Unlike Chromium's own throttling, it covers WebSockets whole.
import { once } from "node:events";
import net from "node:net";

const PACKET_BYTES = 1400;

/** One direction of a link, which all its connections share. */
class Line {
  #freeAt = 0;

  constructor(link) {
    this.link = link;
  }

  /** Says when some bytes that are sent now will arrive. */
  arrivalOf(bytes) {
    this.#freeAt = Math.max(this.#freeAt, performance.now()) + (8 * bytes) / this.link.kbits;
    return this.#freeAt + this.link.roundTripMs / 2;
  }
}

export class SlowLink {
  /** How many WebSockets have been opened through it, and how many bytes the server has sent. */
  sockets = 0;
  bytes = 0;
  #connections = new Set();
  #up = new Line(this);
  #down = new Line(this);

  static async start(server, { kbits, roundTripMs }) {
    const link = Object.assign(new SlowLink(), { kbits, roundTripMs });
    link.listener = net.createServer({ noDelay: true }, (client) => link.#relay(client, server.port));
    await once(link.listener.listen(0, "127.0.0.1"), "listening");
    link.url = `http://127.0.0.1:${link.listener.address().port}/`;
    return link;
  }

  #relay(client, port) {
    const upstream = net.connect({ port, host: "127.0.0.1", noDelay: true });
    const connection = { ends: [client, upstream] };
    this.#connections.add(connection);
    client.on("data", (data) => {
      if (!/^upgrade: websocket/im.test(data.toString("latin1"))) return;
      connection.isSocket = true;
      this.sockets += 1;
    });
    upstream.on("data", (data) => {
      this.bytes += data.length;
    });
    // Opening a connection takes a round trip of its own.
    carry(connection, client, upstream, this.#up, performance.now() + 1.5 * this.roundTripMs);
    carry(connection, upstream, client, this.#down, 0);
  }

  /** The open WebSockets carry nothing more, and neither end is told, as when a phone has been locked. */
  loseSockets() {
    for (const connection of this.#connections) connection.isLost = connection.isSocket;
  }

  close() {
    this.listener.close();
    for (const end of [...this.#connections].flatMap(({ ends }) => ends)) end.destroy();
  }
}

function carry(connection, from, to, line, notBefore) {
  let delivered = Promise.resolve();
  function deliver(bytes, act) {
    if (connection.isLost) return;
    const at = Math.max(line.arrivalOf(bytes), notBefore);
    delivered = delivered.then(async () => {
      const wait = at - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait).unref());
      if (!connection.isLost) act();
    });
  }
  from.on("data", (data) => {
    for (let start = 0; start < data.length; start += PACKET_BYTES) {
      const packet = data.subarray(start, start + PACKET_BYTES);
      deliver(packet.length, () => to.write(packet));
    }
  });
  from.on("error", () => {}).on("close", () => deliver(0, () => to.end()));
}
