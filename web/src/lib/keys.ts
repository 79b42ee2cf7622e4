// The secrets that this browser holds: owner keys for tables and packs, the host key, and a pass for each seat.
import type { Keys, Pass } from "../wire.gen";
import { load, save } from "./storage";

const MAX_PASSES = 50;

/** Whether the storage had any key before this visit's address could add one. */
export const hadKeysAtStart = ["owners", "hostKey", "passes"].some((name) => load("localStorage", name, undefined));

let changeListener: (() => void) | undefined;

export function onKeysChange(listener: () => void): void {
  changeListener = listener;
}

function saveKeys(name: string, value: unknown): void {
  if (JSON.stringify(value) === JSON.stringify(load("localStorage", name, undefined))) return;
  save("localStorage", name, value);
  changeListener?.();
}

const storedOwnerKeys = (): string[] => load<string[]>("localStorage", "owners", []);

/** 128 random bits. crypto.randomUUID would need HTTPS. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Every owner key that this browser holds. The first owns the tables that it makes. */
export function ownerKeys(): [string, ...string[]] {
  const [first = randomKey(), ...rest] = storedOwnerKeys();
  saveKeys("owners", [first, ...rest]);
  return [first, ...rest];
}

/** Adds another device's owner key and makes it the first, keeping the keys that were here. */
export function adoptOwnerKey(key: string): void {
  saveKeys("owners", [key, ...storedOwnerKeys().filter((held) => held !== key)]);
}

/** Whether a secret is an owner key that `deckhand link` made. Such a key may be a seat's secret too. */
export const isRestoredKey = (secret: string): boolean => secret.startsWith("restored-");

export function forgetOwnerKey(key: string): void {
  const others = storedOwnerKeys().filter((held) => held !== key);
  saveKeys("owners", others);
}

export const hostKey = (): string => load("localStorage", "hostKey", "");

export function rememberHostKey(key: string): void {
  saveKeys("hostKey", key);
}

export const passes = (): Pass[] => load<Pass[]>("localStorage", "passes", []);

/** Stores a seat in the tab, so that two tabs can hold different seats, and in the browser, for later visits. */
export function rememberPass(pass: Pass): void {
  save("sessionStorage", `seat.${pass.table}`, pass.secret);
  const others = passes().filter((kept) => kept.secret !== pass.secret);
  saveKeys("passes", [pass, ...others].slice(0, MAX_PASSES));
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
  if (String(guests) !== String(guestsOf(secret))) saveKeys(`guests.${secret}`, guests);
}

export function allKeys(): Keys {
  const seats = passes().map((pass) => ({ ...pass, guests: guestsOf(pass.secret) }));
  return { hostKey: hostKey(), owners: storedOwnerKeys(), seats };
}

/** Adds the keys that this browser lacks, after those that it has. */
export function addKeys({ hostKey: keptHostKey, owners = [], seats = [] }: Keys): void {
  if (keptHostKey && !hostKey()) rememberHostKey(keptHostKey);
  if (owners.length > 0) saveKeys("owners", [...new Set([...storedOwnerKeys(), ...owners])]);
  for (const { table, secret, guests = [] } of seats) {
    const isHeld = passes().some((pass) => pass.secret === secret);
    if (!isHeld) saveKeys("passes", [...passes(), { table, secret }].slice(0, MAX_PASSES));
    if (guestsOf(secret).length === 0) rememberGuests(secret, guests);
  }
}
