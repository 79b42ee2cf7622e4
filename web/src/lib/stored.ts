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

export function save(place: Place, key: string, value: unknown): void {
  try {
    window[place].setItem(`deckhand.${key}`, JSON.stringify(value));
  } catch {
    memory.set(place + key, value);
  }
}
