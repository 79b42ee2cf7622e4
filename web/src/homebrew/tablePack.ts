import { ownerKeys, randomKey } from "../lib/keys";
import { load, save } from "../lib/storage";
import type { Table } from "../table/context";
import type { Ask } from "../wire.gen";
import type { PackRef } from "./library";

/**
 * The pack for what is made at a table. Each browser has its own, so that two hosts never overwrite one another's work.
 */
export function tablePack({ room }: Table): PackRef {
  const browser = load("localStorage", "maker", "") || randomKey().slice(0, 8);
  save("localStorage", "maker", browser);
  const id = `${room.id}-${browser}`;
  return { game: room.game, key: { owner: ownerKeys()[0], id }, name: room.settings.name, resting: true };
}

/** Like Table.act, but throws if the request is refused, so that a form can show the reason. */
export async function askOrThrow(table: Table, ask: Ask): Promise<void> {
  if (!table.connection.online.value) throw new Error("Not connected. Try again in a moment.");
  const { refusal } = await table.connection.ask(ask);
  if (refusal) throw new Error(refusal.reason);
}

/**
 * Copies the table's own pack back into the library if it is missing there, so that a change adds to the pack and does
 * not replace it.
 */
export async function restoreToLibrary(table: Table, { key }: PackRef): Promise<void> {
  if (table.room.packs?.some(({ id }) => id === key.id)) await askOrThrow(table, { type: "keep-pack", pack: key });
}
