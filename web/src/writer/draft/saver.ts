import { signal } from "@preact/signals";
import { credentials } from "../../homebrew/library";
import { messageOf, RefusedError, TemporaryError } from "../../lib/api";
import { randomKey } from "../../lib/keys";
import type { Adventure, AdventureDraft, PackKey } from "../../wire.gen";
import { askAdventures, fetchStored } from "../requests";
import type { Draft } from "./draft";
import { forgetUnsaved, keepUnsaved, type Unsaved } from "./unsaved";

const KEEP_AFTER_MS = 200;
const SEND_AFTER_MS = 700;

/** Tells this browser's other tabs the id of each adventure that is saved. */
export const savedElsewhere = new BroadcastChannel("deckhand.adventures");

/** Why the latest changes are not on the server. */
export type Obstacle =
  | { kind: "offline"; message: string }
  | { kind: "refused"; message: string }
  | { kind: "conflict"; message: string; theirs: AdventureDraft };

/** A value with its keys in order and its empty parts left out, which is how the server may give it back. */
function tidied(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value || undefined;
  const entries = Object.entries(value).map(([key, inner]) => [key, tidied(inner)] as const);
  const filled = entries.filter(([, inner]) => inner !== undefined).sort(([a], [b]) => a.localeCompare(b));
  return filled.length > 0 ? filled : undefined;
}

/** The homebrew is left out, since the server adds to it. */
function isSameStory(a: Adventure, b: Adventure): boolean {
  const text = (adventure: Adventure) => JSON.stringify(tidied({ ...adventure, homebrew: undefined }));
  return text(a) === text(b);
}

/** Saves a draft as it changes: in the browser almost at once, and on the server when typing pauses. */
export class Saver {
  /** The version that the server has. A blank page counts as saved, so that it is not stored until it is written on. */
  readonly saved = signal<Adventure | undefined>(undefined);
  readonly obstacle = signal<Obstacle | undefined>(undefined);
  private readonly session = randomKey();
  private stamp?: string;
  private unanswered?: Adventure;
  private queue: Promise<void> = Promise.resolve();
  private keepTimer?: number;
  private sendTimer?: number;

  constructor(
    readonly key: PackKey,
    private readonly draft: Draft,
    start: { stored?: AdventureDraft; unsaved?: Unsaved },
  ) {
    const { stored, unsaved } = start;
    if (unsaved) {
      this.stamp = unsaved.stamp;
      this.unanswered = unsaved.unanswered;
      if (this.keep()) forgetUnsaved(unsaved.session);
    } else {
      this.noteStored(stored ?? { adventure: draft.adventure.value });
    }
    draft.adventure.subscribe(() => this.schedule());
  }

  get isSaved(): boolean {
    return this.saved.value === this.draft.adventure.value;
  }

  /** Keeps any unsaved changes in the browser. It returns false if there is no room for them. */
  keep(): boolean {
    clearTimeout(this.keepTimer);
    this.keepTimer = undefined;
    const { key, session, stamp, unanswered } = this;
    if (this.isSaved && !unanswered) {
      forgetUnsaved(session);
      return true;
    }
    return keepUnsaved({ key, session, stamp, unanswered, adventure: this.draft.adventure.value, at: Date.now() });
  }

  /** Sends any changes now, after whatever is already on its way. */
  send(): Promise<void> {
    clearTimeout(this.sendTimer);
    return this.enqueue(() => this.sendChanges().catch((error) => this.noteFailure(error)));
  }

  /** Makes sure that the server has the draft as it stands, even a blank one, or throws the reason why not. */
  async finish(): Promise<void> {
    if (!this.stamp) this.saved.value = undefined;
    await this.send();
    if (this.obstacle.value) throw new Error(this.obstacle.value.message);
  }

  /** Takes up changes that were made elsewhere, unless there are some here too. */
  refresh(): Promise<void> {
    return this.enqueue(async () => {
      const stored = await fetchStored(this.key).catch(() => undefined);
      if (stored && stored.stamp !== this.stamp && this.isSaved) this.take(stored);
    });
  }

  /** Replaces the draft with a stored version. Undo brings back what was here. */
  take(stored: AdventureDraft): void {
    this.draft.edit(() => stored.adventure);
    this.noteStored(stored);
    this.keep();
  }

  /** Saves the draft in place of a version that was stored meanwhile. */
  overwrite(stored: AdventureDraft): Promise<void> {
    this.stamp = stored.stamp;
    this.saved.value = undefined;
    this.obstacle.value = undefined;
    return this.send();
  }

  /** Gives up the unsaved changes, because the adventure is being deleted. */
  abandon(): Promise<void> {
    return this.enqueue(async () => {
      this.noteStored({ adventure: this.draft.adventure.value });
      this.keep();
    });
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task);
    return this.queue;
  }

  private schedule(): void {
    this.keepTimer ??= setTimeout(() => this.keep(), KEEP_AFTER_MS);
    clearTimeout(this.sendTimer);
    this.sendTimer = setTimeout(() => this.send(), SEND_AFTER_MS);
  }

  private noteStored({ adventure, stamp, faults = [] }: AdventureDraft): void {
    this.stamp = stamp;
    this.unanswered = undefined;
    this.saved.value = adventure;
    this.obstacle.value = undefined;
    this.draft.checked.value = { adventure, faults };
  }

  private hasConflict(): boolean {
    return this.obstacle.value?.kind === "conflict";
  }

  private async sendChanges(): Promise<void> {
    if (this.hasConflict()) return;
    // Sending it again is how we learn whether it arrived.
    if (this.unanswered) await this.sendVersion(this.unanswered);
    if (this.hasConflict()) return;
    if (this.isSaved) this.obstacle.value = undefined;
    else await this.sendVersion(this.draft.adventure.value);
  }

  private async sendVersion(adventure: Adventure): Promise<void> {
    this.unanswered = adventure;
    this.keep();
    const request = { ...this.key, ...credentials(), adventure, stamp: this.stamp, session: this.session };
    try {
      const { listing, faults } = await askAdventures("save", request);
      this.noteStored({ adventure, stamp: listing.stamp, faults });
      savedElsewhere.postMessage(this.key.id);
    } catch (error) {
      const isConflict = error instanceof RefusedError && error.status === 409;
      if (!isConflict) throw error;
      await this.compareWithStored(adventure, error);
    }
    this.keep();
  }

  private async compareWithStored(adventure: Adventure, refusal: RefusedError): Promise<void> {
    const theirs = await fetchStored(this.key);
    if (!theirs && !this.stamp) throw refusal;
    if (!theirs) {
      // It was deleted elsewhere while it was being written here, so it is stored afresh.
      this.stamp = undefined;
      await this.sendVersion(adventure);
    } else if (isSameStory(theirs.adventure, adventure)) {
      this.noteStored({ ...theirs, adventure });
    } else {
      const message = "This adventure was also changed in another tab, or on another device.";
      this.unanswered = undefined;
      this.obstacle.value = { kind: "conflict", message, theirs };
    }
  }

  private noteFailure(error: unknown): void {
    const message = messageOf(error);
    if (error instanceof TemporaryError) {
      this.obstacle.value = { kind: "offline", message };
      clearTimeout(this.sendTimer);
      this.sendTimer = setTimeout(() => this.send(), error.retrySeconds * 1000);
      return;
    }
    this.unanswered = undefined;
    this.obstacle.value = { kind: "refused", message };
    this.keep();
  }
}
