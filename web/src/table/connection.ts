import { batch, signal } from "@preact/signals";
import { randomKey } from "../lib/keys";
import type { Ask, Entry, LastLook, Message, Reply, Update } from "../wire.gen";
import { Watchdog } from "./watchdog";

const MAX_REQUEST_LENGTH = 200_000;
const MAX_RETRY_MS = 3000;
const UNSURE_RETRY_MS = 1000;
const HIDDEN_MS = 60_000;
/** The close code that follows a refused hello. */
const TRY_AGAIN_LATER = 1013;

function markUndone(entries: Entry[], fresh: Entry[]): Entry[] {
  const ranges = fresh.flatMap(({ undoes }) => undoes ?? []);
  const undone = ({ seq, lasting }: Entry) => ranges.some(({ from, to }) => from <= seq && seq <= to) && !lasting;
  return entries.map((entry) => (undone(entry) ? { ...entry, undone: true } : entry));
}

/**
 * Makes the JSON reviver for one socket. In brief updates the server sends a repeated value once, as
 * {"$": id, "is": value}, and from then on only as {"$": id}. The reviver caches each value and puts it back.
 */
function briefReviver(): (key: string, value: { $?: unknown; is?: unknown } | null) => unknown {
  const cache: unknown[] = [];
  return (_, value) => {
    if (typeof value?.$ !== "number") return value;
    cache[value.$] = value.is ?? cache[value.$];
    return cache[value.$];
  };
}

/** One seat's WebSocket to its table. It reconnects by itself, and resends every request that was not answered. */
export class Connection {
  readonly update = signal<Update | undefined>(undefined);
  readonly entries = signal<Entry[]>([]);
  /** The log entries of the latest update that had any. History that comes with a reconnection is left out. */
  readonly newEntries = signal<Entry[]>([]);
  /** The sequence number of the last entry that came as history, on connecting or reconnecting. */
  readonly historyEnd = signal(0);
  /** The sequence number of the last entry from before this seat's latest move. */
  readonly lastMove = signal(0);
  /** Whether the server has log entries from before those in `entries`. */
  readonly hasEarlier = signal(false);
  /** The sequence number of the first entry that was missed while disconnected. */
  readonly firstMissed = signal(0);
  /** The sequence number of the last entry that the log has shown. */
  readonly lastRead = signal(0);
  /** How far the seat had got when it last left, on any device, as the server said on the latest connection. */
  readonly lastLook = signal<LastLook | undefined>(undefined);
  readonly online = signal(false);
  /** Why the server refused the last hello, while this keeps retrying. */
  readonly helloRefusal = signal("");
  /** Why a request is being resent: the server cannot reach its database. */
  readonly retryReason = signal("");
  /** How many requests have no answer yet. */
  readonly pending = signal(0);
  /** Why the seat is closed for good. */
  readonly closedReason = signal("");

  private socket?: WebSocket;
  private readonly unanswered = new Map<string, { ask: Ask; resolve: (reply: Reply) => void }>();
  private readonly listeners = new AbortController();
  private readonly watchdog = new Watchdog(
    () => this.send({ type: "ping", id: "ping" }),
    () => this.connect(),
  );
  private retryTimer?: number;
  private hiddenTimer?: number;
  private failures = 0;

  constructor(
    private readonly table: string,
    readonly secret: string,
  ) {
    const wake = () => this.checkSocket();
    function wakeIfRestored({ persisted }: PageTransitionEvent) {
      // The page's first showing has this event too, and its socket is new.
      if (persisted !== false) wake();
    }
    addEventListener("online", wake, { signal: this.listeners.signal });
    addEventListener("pageshow", wakeIfRestored, { signal: this.listeners.signal });
    document.addEventListener("visibilitychange", () => this.followVisibility(), { signal: this.listeners.signal });
    this.connect();
  }

  ask(body: Ask): Promise<Reply> {
    const ask = { ...body, id: randomKey() };
    // The server closes the socket on a huge message, which would then be resent for ever.
    if (JSON.stringify(ask).length > MAX_REQUEST_LENGTH)
      return Promise.resolve({ id: ask.id, refusal: { reason: "That is far too long to send." } });
    if (ask.type === "move") this.lastMove.value = this.entries.value.at(-1)?.seq ?? 0;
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
    this.hasEarlier.value = !!reply.more;
  }

  close(): void {
    this.listeners.abort();
    clearTimeout(this.hiddenTimer);
    this.closeSocket();
  }

  private followVisibility(): void {
    clearTimeout(this.hiddenTimer);
    if (document.hidden) this.leaveIfStillHidden();
    else this.checkSocket();
  }

  /** Only a seat that is away is told of its move, so a forgotten tab must not count as someone looking. */
  private leaveIfStillHidden(): void {
    this.hiddenTimer = setTimeout(() => {
      const room = this.update.value?.room;
      const expectsAbsences = room?.settings.flow === "post" || room?.settings.deadline;
      const expectsNotices = room?.notices?.webhook || room?.notices?.browsers;
      if ((expectsAbsences || expectsNotices) && this.unanswered.size === 0) this.closeSocket();
      else this.leaveIfStillHidden();
    }, HIDDEN_MS);
  }

  /** A phone that slept may have lost its socket without being told, so the server gets only a moment to answer. */
  private checkSocket(): void {
    const leftWhileHidden = document.hidden && !this.socket;
    if (leftWhileHidden) return;
    this.failures = 0;
    const state = this.socket?.readyState;
    if (state === WebSocket.OPEN || state === WebSocket.CONNECTING) this.watchdog.checkNow();
    else this.connect();
  }

  private closeSocket(): void {
    clearTimeout(this.retryTimer);
    this.watchdog.stop();
    this.online.value = false;
    this.socket?.close();
    this.socket = undefined;
  }

  private connect(): void {
    this.closeSocket();
    const address = new URL(`api/tables/${encodeURIComponent(this.table)}/socket`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    this.watchdog.connecting();
    clearTimeout(this.hiddenTimer);
    if (document.hidden) this.leaveIfStillHidden();
    socket.onopen = () => {
      this.watchdog.opened();
      const after = this.entries.value.at(-1)?.seq;
      this.send({ type: "hello", id: "hello", secret: this.secret, brief: true, announce: true, after });
    };
    const reviver = briefReviver();
    socket.onmessage = (event) => {
      if (socket === this.socket) this.receive(JSON.parse(event.data, reviver));
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      if (code !== TRY_AGAIN_LATER) this.helloRefusal.value = "";
      this.online.value = false;
      this.watchdog.stop();
      // The pause is random, so that the clients of a stopped node do not all reconnect at the same instant.
      const backoff = Math.min(200 * 2 ** this.failures, MAX_RETRY_MS);
      const pause = backoff * (0.5 + Math.random() / 2);
      this.failures += 1;
      clearTimeout(this.retryTimer);
      this.retryTimer = setTimeout(() => this.connect(), pause);
    };
  }

  private send(ask: Ask): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const message = JSON.stringify(ask);
    this.socket.send(message);
    this.watchdog.sent(message.length);
  }

  private receive({ update, reply, bye, coming }: Message): void {
    this.watchdog.heard(coming);
    if (update) batch(() => this.apply(update));
    if (reply?.id === "hello") this.helloRefusal.value = reply.refusal?.reason ?? "";
    if (reply) this.handleReply(reply);
    if (bye) {
      this.closedReason.value = bye;
      this.close();
    }
  }

  private handleReply(reply: Reply): void {
    const waiting = this.unanswered.get(reply.id);
    if (!waiting) return;
    if (reply.unsure) {
      this.retryReason.value = reply.refusal?.reason ?? "";
      // A new socket resends every request anyway, so this is only for the same one.
      const { socket } = this;
      setTimeout(() => {
        if (socket === this.socket) this.send(waiting.ask);
      }, UNSURE_RETRY_MS);
      return;
    }
    this.unanswered.delete(reply.id);
    this.pending.value = this.unanswered.size;
    if (this.unanswered.size === 0) this.retryReason.value = "";
    waiting.resolve(reply);
  }

  private apply(update: Update): void {
    const known = update.gap ? [] : this.entries.value;
    const fresh = (update.entries ?? []).filter(({ seq }) => seq > (known.at(-1)?.seq ?? 0));
    if (update.gap) this.hasEarlier.value = true;
    if (fresh.length > 0) this.entries.value = markUndone([...known, ...fresh], fresh);
    if (this.online.value) {
      if (fresh.length > 0) this.newEntries.value = fresh;
    } else {
      if (this.update.value) this.firstMissed.value = fresh[0]?.seq ?? 0;
      else this.lastRead.value = fresh.at(-1)?.seq ?? 0;
      this.historyEnd.value = fresh.at(-1)?.seq ?? this.historyEnd.value;
      this.lastLook.value = update.room.lastLook;
      this.online.value = true;
      this.failures = 0;
      for (const { ask } of this.unanswered.values()) this.send(ask);
    }
    this.update.value = update;
  }
}
