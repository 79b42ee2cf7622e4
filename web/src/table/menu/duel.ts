import type { Table } from "../context";

/** In a duel the host may be a player, so the host's role gives no way into the other player's seat. */
export const isDuel = (table: Table): boolean => !table.hasGM && !table.solo;
