import { type Signal, signal } from "@preact/signals";

type Place = "localStorage" | "sessionStorage";

/** Stands in where the browser forbids storage, so that play works until the page is closed. */
const memory = new Map<string, unknown>();

export function load<T>(place: Place, key: string, absent: T): T {
  try {
    const text = window[place].getItem(`deckhand.${key}`);
    if (text !== null) return JSON.parse(text) as T;
  } catch {}
  return (memory.get(place + key) as T | undefined) ?? absent;
}

/** Says whether the value will outlast the page. */
export function save(place: Place, key: string, value: unknown): boolean {
  try {
    window[place].setItem(`deckhand.${key}`, JSON.stringify(value));
    return true;
  } catch {
    memory.set(place + key, value);
    return false;
  }
}

/** The keys that start with a prefix. */
export function keysFrom(place: Place, prefix: string): string[] {
  const keys = [...memory.keys()].filter((key) => key.startsWith(place)).map((key) => key.slice(place.length));
  try {
    keys.push(...Object.keys(window[place]).map((key) => key.replace(/^deckhand\./, "")));
  } catch {}
  return [...new Set(keys)].filter((key) => key.startsWith(prefix));
}

/** Something half written, which the tab keeps through a reload. */
export function draft<T>(key: string, empty: T): Signal<T> {
  const kept = signal(load("sessionStorage", `draft.${key}`, empty));
  kept.subscribe((value) => save("sessionStorage", `draft.${key}`, value));
  return kept;
}
