/** Everything that one tab receives, and how far its sockets have got. */
export class Traffic {
  /** WebSocket frames: `text`, its `message`, and the `version` of the game that its socket had then been shown. */
  frames = [];
  /** Promises of HTTP answers: `method`, `url` and `body`. */
  responses = [];
  #lines = new Set();

  constructor(page, onChange) {
    page.on("websocket", (socket) => this.#listen(socket, onChange));
    // A page that goes away does not always report that its sockets closed.
    page.on("domcontentloaded", () => {
      for (const line of this.#lines) if (line.version) this.#lines.delete(line);
    });
    page.on("requestfinished", (request) => this.responses.push(answerTo(request)));
  }

  #listen(socket, onChange) {
    const line = { unanswered: new Set(), version: 0 };
    this.#lines.add(line);
    socket.on("framesent", ({ payload }) => line.unanswered.add(JSON.parse(payload).id));
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      line.version = message.update?.room.version ?? line.version;
      line.unanswered.delete(message.reply?.id);
      this.frames.push({ text: String(payload), message, version: line.version });
      onChange();
    });
    socket.on("close", () => {
      this.#lines.delete(line);
      onChange();
    });
  }

  includes(words) {
    return this.frames.some(({ text }) => text.includes(words));
  }

  get version() {
    return Math.max(0, ...[...this.#lines].map(({ version }) => version));
  }

  /** Whether every open socket has been shown a version, and has had all its answers. */
  hasReached(version) {
    return [...this.#lines].every((line) => line.version >= version && line.unanswered.size === 0);
  }
}

async function answerTo(request) {
  // The leak check deals with a body that the browser has dropped.
  const body = await request
    .response()
    .then((response) => response.body())
    .catch(() => undefined);
  return { method: request.method(), url: request.url(), body };
}
