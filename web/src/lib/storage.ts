import { type Signal, signal } from "@preact/signals";

type StorageName = "localStorage" | "sessionStorage";

/** Used where the browser forbids storage, so that play works until the page is closed. */
const memory = new Map<string, unknown>();

export function load<T>(storage: StorageName, key: string, fallback: T): T {
  try {
    const text = window[storage].getItem(`deckhand.${key}`);
    if (text !== null) return JSON.parse(text) as T;
  } catch {}
  return (memory.get(storage + key) as T | undefined) ?? fallback;
}

/** Stores a value, and returns false if it could be kept only in memory. */
export function save(storage: StorageName, key: string, value: unknown): boolean {
  try {
    window[storage].setItem(`deckhand.${key}`, JSON.stringify(value));
    return true;
  } catch {
    memory.set(storage + key, value);
    return false;
  }
}

export function forget(storage: StorageName, key: string): void {
  memory.delete(storage + key);
  try {
    window[storage].removeItem(`deckhand.${key}`);
  } catch {}
}

/** The keys that start with a prefix. */
export function keysWithPrefix(storage: StorageName, prefix: string): string[] {
  const keys = [...memory.keys()].filter((key) => key.startsWith(storage)).map((key) => key.slice(storage.length));
  try {
    keys.push(...Object.keys(window[storage]).map((key) => key.replace(/^deckhand\./, "")));
  } catch {}
  return [...new Set(keys)].filter((key) => key.startsWith(prefix));
}

/** A signal for unsent text, which the tab keeps through a reload. */
export function draftSignal<T>(key: string, empty: T): Signal<T> {
  const stored = signal(load("sessionStorage", `draft.${key}`, empty));
  stored.subscribe((value) => save("sessionStorage", `draft.${key}`, value));
  return stored;
}
