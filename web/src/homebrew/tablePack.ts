import { useLoad } from "../lib/hooks";
import { ownerKeys, randomKey } from "../lib/keys";
import { load, save } from "../lib/storage";
import type { Table } from "../table/context";
import type { Ask, TablePack } from "../wire.gen";
import { ownLibrary, type PackRef } from "./library";

/** The id of a pack that was made at a table starts with the table's. */
const MADE_AT_A_TABLE = /^[a-z0-9]{12}-/;

/** The pack that holds what was made at this table, or at the one that it was imported from. */
export function madeAtTable({ room }: Table): TablePack | undefined {
  const packs = room.packs ?? [];
  return packs.findLast(({ id }) => id.startsWith(`${room.id}-`)) ?? packs.find(({ id }) => MADE_AT_A_TABLE.test(id));
}

/** A pack in this browser's library, in which to edit what is made at a table. */
export interface TablePackRef extends PackRef {
  /** The table's pack of which this is a copy. It takes that one's place when it is first saved. */
  copyOf?: string;
}

/**
 * Finds the table's own pack in the library, or copies it there under a new id. So two hosts never overwrite one
 * another's work, and an imported table never changes the pack of the original.
 */
async function openTablePack(table: Table): Promise<TablePackRef> {
  const { room } = table;
  const browser = load("localStorage", "maker", "") || randomKey().slice(0, 8);
  save("localStorage", "maker", browser);
  const made = madeAtTable(table);
  const { packs } = await ownLibrary();
  const isOwn = made?.id.startsWith(`${room.id}-`) && packs.some(({ id }) => id === made.id);
  const id = made && isOwn ? made.id : `${room.id}-${browser}${made?.stamp.slice(0, 10) ?? ""}`;
  const kept = packs.find((pack) => pack.id === id);
  const key = kept?.key ?? { owner: ownerKeys()[0], id };
  if (made && !kept) await askOrThrow(table, { type: "keep-pack", pack: key, ref: made.id });
  return { game: room.game, key, name: room.settings.name, resting: true, copyOf: isOwn ? undefined : made?.id };
}

export function useTablePack(table: Table) {
  const made = madeAtTable(table);
  return useLoad(() => openTablePack(table), [made?.id, made?.stamp]);
}

/** Has the table use a copy in place of its original. Doing so before a change lets scenes follow any rename in it. */
export async function adoptCopy(table: Table, { key, copyOf }: TablePackRef): Promise<void> {
  if (copyOf) await askOrThrow(table, { type: "pack", pack: key, ref: copyOf });
}

/** Like Table.act, but throws if the request is refused, so that a form can show the reason. */
export async function askOrThrow(table: Table, ask: Ask): Promise<void> {
  if (!table.connection.online.value) throw new Error("Not connected. Try again in a moment.");
  const { refusal } = await table.connection.ask(ask);
  if (refusal) throw new Error(refusal.reason);
}
