import type { Pass } from "../wire.gen";
import { load, save } from "./stored";

const PASSES_KEPT = 50;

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

/** Takes on another device's key without losing the tables made here. */
export function adoptOwnerKey(key: string): void {
  save("localStorage", "owners", [key, ...ownerKeys().filter((held) => held !== key)]);
}

export const hostKey = (): string => load("localStorage", "hostKey", "");

export const rememberHostKey = (key: string): void => void save("localStorage", "hostKey", key);

export const passes = (): Pass[] => load<Pass[]>("localStorage", "passes", []);

/** The tab keeps its own seat, so two tabs can hold two; the browser keeps them all for another day. */
export function rememberPass(pass: Pass): void {
  save("sessionStorage", `seat.${pass.table}`, pass.secret);
  const others = passes().filter((kept) => kept.secret !== pass.secret);
  save("localStorage", "passes", [pass, ...others].slice(0, PASSES_KEPT));
}

/** This tab's seat at a table, or else the one that this browser used last. */
export function secretFor(table: string): string | undefined {
  const own = load("sessionStorage", `seat.${table}`, "");
  if (own) return own;
  const kept = passes().find((pass) => pass.table === table);
  if (kept) rememberPass(kept);
  return kept?.secret;
}

/** The secrets of the friends who share a device with a seat. */
export const guestsOf = (secret: string): string[] => load<string[]>("localStorage", `guests.${secret}`, []);

export function rememberGuests(secret: string, guests: string[]): void {
  if (String(guests) !== String(guestsOf(secret))) save("localStorage", `guests.${secret}`, guests);
}
