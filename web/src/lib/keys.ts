// The secrets that this browser holds: owner keys for tables and packs, the host key, and a pass for each seat.
import type { Pass } from "../wire.gen";
import { load, save } from "./storage";

const MAX_PASSES = 50;

/** 128 random bits. crypto.randomUUID would need HTTPS. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Every owner key that this browser holds. The first owns the tables that it makes. */
export function ownerKeys(): [string, ...string[]] {
  const [first = randomKey(), ...rest] = load<string[]>("localStorage", "owners", []);
  save("localStorage", "owners", [first, ...rest]);
  return [first, ...rest];
}

/** Adds another device's owner key and makes it the first, keeping the keys that were here. */
export function adoptOwnerKey(key: string): void {
  save("localStorage", "owners", [key, ...ownerKeys().filter((held) => held !== key)]);
}

export const hostKey = (): string => load("localStorage", "hostKey", "");

export function rememberHostKey(key: string): void {
  save("localStorage", "hostKey", key);
}

export const passes = (): Pass[] => load<Pass[]>("localStorage", "passes", []);

/** Stores a seat in the tab, so that two tabs can hold different seats, and in the browser, for later visits. */
export function rememberPass(pass: Pass): void {
  save("sessionStorage", `seat.${pass.table}`, pass.secret);
  const others = passes().filter((kept) => kept.secret !== pass.secret);
  save("localStorage", "passes", [pass, ...others].slice(0, MAX_PASSES));
}

/** This tab's seat at a table, or else the one that this browser used last. */
export function secretFor(table: string): string | undefined {
  const own = load("sessionStorage", `seat.${table}`, "");
  if (own) return own;
  const kept = passes().find((pass) => pass.table === table);
  if (kept) rememberPass(kept);
  return kept?.secret;
}

/** Every secret that this browser holds for a table: this tab's first, and then the latest used. */
export function secretsAt(table: string): string[] {
  const own = load("sessionStorage", `seat.${table}`, "");
  const kept = passes().filter((pass) => pass.table === table);
  return [own, ...kept.map(({ secret }) => secret)].filter(Boolean);
}

/** The secrets of the friends who share a device with a seat. */
export const guestsOf = (secret: string): string[] => load<string[]>("localStorage", `guests.${secret}`, []);

export function rememberGuests(secret: string, guests: string[]): void {
  if (String(guests) !== String(guestsOf(secret))) save("localStorage", `guests.${secret}`, guests);
}
