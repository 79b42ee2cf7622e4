/** A socket that has been silent this long is pinged, and then has as long again to answer. */
const PING_MS = 8000;
const CONNECT_TIMEOUT_MS = 16_000;
/** The least time that a socket gets to answer when the phone wakes. */
const WAKE_TIMEOUT_MS = 1500;
/** A socket that was silent for longer belongs to a page that was frozen, and the server has closed it by now. */
const FROZEN_MS = 90_000;
/** The slowest link that is waited for at first, which is 16 kbit/s. */
const BYTES_PER_MS = 2;
const MAX_SLOWNESS = 16;
/** A shorter message takes no time to speak of. */
const LONG_MESSAGE = 8192;

/**
 * Finds that a socket has died without closing, as when a phone sleeps. A browser shows nothing of a message until all
 * of it has come, so the server announces a long one, and silence does not count for as long as that may take.
 */
export class Watchdog {
  private timer?: number;
  private lastHeard = 0;
  /** How long the socket took to open, which is a few round trips. */
  private openingMs = 0;
  /** When the long messages that are on their way, in each direction, will have arrived even on a slow link. */
  private receivingUntil = 0;
  private sendingUntil = 0;
  /** Doubles whenever a long message is not waited for to its end, so that no link reconnects for ever. */
  private slowness = 1;

  constructor(
    private readonly ping: () => void,
    private readonly reconnect: () => void,
  ) {}

  connecting(): void {
    this.lastHeard = Date.now();
    this.receivingUntil = 0;
    this.sendingUntil = 0;
    this.giveUpAfter(CONNECT_TIMEOUT_MS);
  }

  opened(): void {
    this.openingMs = Date.now() - this.lastHeard;
    this.giveUpAfter(CONNECT_TIMEOUT_MS);
  }

  /** A message has come. `coming` is the length of the next, if it announced one. */
  heard(coming = 0): void {
    this.lastHeard = Date.now();
    this.receivingUntil = coming && this.lastHeard + this.timeFor(coming);
    this.after(PING_MS, () => {
      this.ping();
      this.giveUpAfter(PING_MS);
    });
  }

  sent(length: number): void {
    if (length > LONG_MESSAGE) this.sendingUntil = Math.max(this.sendingUntil, Date.now()) + this.timeFor(length);
  }

  checkNow(): void {
    const now = Date.now();
    if (now - this.lastHeard > FROZEN_MS && now > this.receivingUntil) {
      this.reconnect();
      return;
    }
    this.ping();
    this.giveUpAfter(Math.min(Math.max(WAKE_TIMEOUT_MS, 2 * this.openingMs), PING_MS));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private timeFor(bytes: number): number {
    return (bytes / BYTES_PER_MS) * this.slowness;
  }

  private giveUpAfter(milliseconds: number): void {
    this.after(milliseconds, () => {
      const stillAllowed = Math.max(this.receivingUntil, this.sendingUntil) - Date.now();
      if (stillAllowed > 0) {
        this.giveUpAfter(stillAllowed);
        return;
      }
      if (this.receivingUntil || this.sendingUntil > this.lastHeard)
        this.slowness = Math.min(2 * this.slowness, MAX_SLOWNESS);
      this.reconnect();
    });
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }
}
