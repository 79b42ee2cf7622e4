/** Everything that one tab receives, and how far its sockets have got. */
export class Traffic {
  /** WebSocket frames: `text`, its `message`, and the `version` of the game that its socket had then been shown. */
  frames = [];
  /** Promises of HTTP answers: `method`, `url` and `body`. */
  responses = [];
  /** Whether a bot has ever played for anyone at this tab's table. */
  hasSeenBots = false;
  #sockets = new Set();

  constructor(page, onChange) {
    page.on("websocket", (socket) => this.#listen(socket, onChange));
    // A page that goes away does not always report that its sockets closed.
    page.on("domcontentloaded", () => {
      for (const state of this.#sockets) if (state.version) this.#sockets.delete(state);
    });
    page.on("requestfinished", (request) => this.responses.push(answerTo(request)));
  }

  #listen(socket, onChange) {
    const state = { unanswered: new Set(), version: 0 };
    this.#sockets.add(state);
    socket.on("framesent", ({ payload }) => state.unanswered.add(JSON.parse(payload).id));
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      state.version = message.update?.room.version ?? state.version;
      if (message.update?.room.bots) this.hasSeenBots = true;
      state.unanswered.delete(message.reply?.id);
      this.frames.push({ text: String(payload), message, version: state.version });
      onChange();
    });
    socket.on("close", () => {
      this.#sockets.delete(state);
      onChange();
    });
  }

  includes(words) {
    return this.frames.some(({ text }) => text.includes(words));
  }

  get version() {
    return Math.max(0, ...[...this.#sockets].map(({ version }) => version));
  }

  /** Whether every open socket has been shown a version, and has had all its answers. */
  hasReached(version) {
    return [...this.#sockets].every((state) => state.version >= version && state.unanswered.size === 0);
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
