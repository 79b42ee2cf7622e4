import type { Book, GameData, Join, Lobby, NewTable, Pass, Problem, Shelf, ShelfTable, Site } from "../wire.gen";
import { hostKey, ownerKeys, passes, rememberPass } from "./keys";

async function call<T>(path: string, body?: unknown): Promise<T> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error("Deckhand cannot be reached. Is it running, and are you on the same network?");
  });
  if (response.ok) return response.json();
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new Error(problem.error ?? `The server answered ${response.status}. Try again.`);
}

const tablePath = (table: string, rest: string): string => `tables/${encodeURIComponent(table)}/${rest}`;

export const site = (): Promise<Site> => call("site");

export const gameData = (game: string): Promise<GameData> => call(`games/${encodeURIComponent(game)}`);

export const book = (game: string): Promise<Book> => call(`games/${encodeURIComponent(game)}/book`);

export const lobby = (table: string, invite: string): Promise<Lobby> => call(tablePath(table, "lobby"), { invite });

export async function join(table: string, request: Join): Promise<void> {
  rememberPass(await call<Pass>(tablePath(table, "seats"), request));
}

export async function newTable(request: Omit<NewTable, "owner" | "hostKey">): Promise<string> {
  const pass = await call<Pass>("tables", { ...request, owner: ownerKeys()[0], hostKey: hostKey() });
  rememberPass({ ...pass, host: true });
  return pass.table;
}

/** Puts this tab in the host's seat of a table that this browser owns. */
export async function sitAsHost(table: string): Promise<string> {
  const asked = () => Promise.any(ownerKeys().map((owner) => call<Pass>(tablePath(table, "host"), { owner })));
  const pass = passes().find((kept) => kept.table === table && kept.host) ?? (await asked());
  rememberPass({ ...pass, host: true });
  return pass.secret;
}

/** The tables that this browser owns or has a seat at, the latest played first. */
export async function shelf(): Promise<ShelfTable[]> {
  const held = passes().map(({ table, secret }) => ({ table, secret }));
  const shelves = await Promise.all(ownerKeys().map((owner) => call<Shelf>("shelf", { owner, passes: held })));
  const byId = new Map<string, ShelfTable>();
  for (const table of shelves.flatMap((one) => one.tables ?? [])) {
    if (!byId.get(table.id)?.owned) byId.set(table.id, table);
  }
  return [...byId.values()].sort((a, b) => b.played - a.played);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
