import { batch, signal } from "@preact/signals";
import { randomKey } from "../lib/keys";
import type { Ask, Entry, Message, Reply, Update } from "../wire.gen";

const LONGEST_ASK = 200_000;
const PING_MS = 8000;
const LONGEST_RETRY_MS = 3000;
const UNSURE_RETRY_MS = 1000;
/** How a socket closes after a hello that was turned away. */
const TRY_AGAIN_LATER = 1013;

function markUndone(entries: Entry[], fresh: Entry[]): Entry[] {
  const ranges = fresh.flatMap(({ undoes }) => undoes ?? []);
  const undone = ({ seq, lasting }: Entry) => ranges.some(({ from, to }) => from <= seq && seq <= to) && !lasting;
  return entries.map((entry) => (undone(entry) ? { ...entry, undone: true } : entry));
}

/** Makes one socket's reviver, which keeps the values that brief updates send once and from then on only name. */
function memory(): (key: string, value: { $?: unknown; is?: unknown } | null) => unknown {
  const kept: unknown[] = [];
  return (_, value) => {
    if (typeof value?.$ !== "number") return value;
    kept[value.$] = value.is ?? kept[value.$];
    return kept[value.$];
  };
}

/** One seat's line to its table. It reconnects by itself, and sends again whatever was not answered. */
export class Connection {
  readonly update = signal<Update | undefined>(undefined);
  readonly entries = signal<Entry[]>([]);
  /** The entries of the latest update that had any, unless they are history. */
  readonly news = signal<Entry[]>([]);
  /** Whether the log goes back further than entries does. */
  readonly earlier = signal(false);
  /** The first entry that was missed while the line was down. */
  readonly missed = signal(0);
  /** The last entry that the log has shown. */
  readonly read = signal(0);
  readonly online = signal(false);
  /** Why the server turned the last hello away, while the line keeps trying. */
  readonly trouble = signal("");
  /** Why an ask is being sent again and again: the server cannot reach its database. */
  readonly doubt = signal("");
  /** How many asks have no answer yet. */
  readonly pending = signal(0);
  /** Why the seat is gone for good. */
  readonly ended = signal("");

  private socket?: WebSocket;
  private readonly unanswered = new Map<string, { ask: Ask; resolve: (reply: Reply) => void }>();
  private readonly stop = new AbortController();
  private readonly pinger = setInterval(() => this.ping(), PING_MS);
  private retry?: number;
  private failures = 0;
  private heard = true;

  constructor(
    private readonly table: string,
    readonly secret: string,
  ) {
    const wake = () => !document.hidden && (this.online.value ? this.ping() : this.connect());
    addEventListener("online", wake, { signal: this.stop.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.stop.signal });
    this.connect();
  }

  ask(body: Ask): Promise<Reply> {
    const ask = { ...body, id: randomKey() };
    // The server hangs up on a huge message, which would then be sent again for ever.
    if (JSON.stringify(ask).length > LONGEST_ASK)
      return Promise.resolve({ id: ask.id, refusal: { reason: "That is far too long to send." } });
    return new Promise((resolve) => {
      this.unanswered.set(ask.id, { ask, resolve });
      this.pending.value = this.unanswered.size;
      if (this.online.value) this.send(ask);
    });
  }

  async loadEarlier(): Promise<void> {
    const reply = await this.ask({ type: "history", before: this.entries.value[0]?.seq });
    if (reply.refusal) throw new Error(reply.refusal.reason);
    this.entries.value = [...(reply.entries ?? []), ...this.entries.value];
    this.earlier.value = !!reply.more;
  }

  close(): void {
    this.stop.abort();
    clearInterval(this.pinger);
    this.hangUp();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.online.value = false;
    this.socket?.close();
    this.socket = undefined;
  }

  private connect(): void {
    this.hangUp();
    const address = new URL(`api/tables/${encodeURIComponent(this.table)}/socket`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    this.heard = true;
    socket.onopen = () =>
      this.send({
        type: "hello",
        id: "hello",
        secret: this.secret,
        brief: true,
        after: this.entries.value.at(-1)?.seq,
      });
    const recall = memory();
    socket.onmessage = (event) => socket === this.socket && this.receive(JSON.parse(event.data, recall));
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      if (code !== TRY_AGAIN_LATER) this.trouble.value = "";
      this.online.value = false;
      // The pages of a node that stops should not all come to the next at the same instant.
      const pause = Math.min(200 * 2 ** this.failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      this.retry = setTimeout(() => this.connect(), pause);
    };
  }

  /** A line can die without closing, as when a phone sleeps. Silence since the last ping means that it has. */
  private ping(): void {
    if (this.heard) {
      this.heard = false;
      this.send({ type: "ping", id: "ping" });
    } else {
      this.connect();
    }
  }

  private send(ask: Ask): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(ask));
  }

  private receive({ update, reply, bye }: Message): void {
    this.heard = true;
    if (update) batch(() => this.apply(update));
    if (reply?.id === "hello") this.trouble.value = reply.refusal?.reason ?? "";
    if (reply) this.settle(reply);
    if (bye) {
      this.ended.value = bye;
      this.close();
    }
  }

  private settle(reply: Reply): void {
    const waiting = this.unanswered.get(reply.id);
    if (!waiting) return;
    if (reply.unsure) {
      this.doubt.value = reply.refusal?.reason ?? "";
      // A new socket sends it again anyway.
      const { socket } = this;
      setTimeout(() => socket === this.socket && this.send(waiting.ask), UNSURE_RETRY_MS);
      return;
    }
    this.unanswered.delete(reply.id);
    this.pending.value = this.unanswered.size;
    if (this.unanswered.size === 0) this.doubt.value = "";
    waiting.resolve(reply);
  }

  private apply(update: Update): void {
    const known = update.gap ? [] : this.entries.value;
    const fresh = (update.entries ?? []).filter(({ seq }) => seq > (known.at(-1)?.seq ?? 0));
    if (update.gap) this.earlier.value = true;
    if (fresh.length > 0) this.entries.value = markUndone([...known, ...fresh], fresh);
    if (this.online.value) {
      if (fresh.length > 0) this.news.value = fresh;
    } else {
      if (this.update.value) this.missed.value = fresh[0]?.seq ?? 0;
      else this.read.value = fresh.at(-1)?.seq ?? 0;
      this.online.value = true;
      this.failures = 0;
      for (const { ask } of this.unanswered.values()) this.send(ask);
    }
    this.update.value = update;
  }
}
