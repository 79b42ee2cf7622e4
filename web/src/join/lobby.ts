import { fetchJson } from "../lib/api";
import { secretsAt } from "../lib/keys";
import type { LobbyPage, LobbyQuery, Search } from "../wire.gen";

export interface Invitation {
  table: string;
  invite: string;
}

/** What an invite shows, with the first page of the table's classes, or the page that is searched for. */
export function askLobby({ table, invite }: Invitation, search: Search = {}): Promise<LobbyPage> {
  const query: LobbyQuery = { invite, secrets: secretsAt(table), brief: true, ...search };
  return fetchJson(`tables/${encodeURIComponent(table)}/lobby`, query);
}
