// The server's HTTP routes. Play at a table goes over the socket in table/connection.ts.
import type {
  Book,
  GameData,
  Join,
  ListedTable,
  ManageRequest,
  NewTable,
  Pass,
  Problem,
  Site,
  TableList,
} from "../wire.gen";
import { forgetOwnerKey, hostKey, isRestoredKey, ownerKeys, passes, rememberPass } from "./keys";
import { noteTableMade } from "./ownerLinkOffer";

/** A failure that is worth retrying: the server is unreachable, busy or rate limiting. */
export class TemporaryError extends Error {
  constructor(
    message: string,
    readonly retrySeconds = 3,
  ) {
    super(message);
  }
}

/** The server refused a request, and would refuse it again. */
export class RefusedError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Whether the server refused the key or link that was sent. */
export const isForbidden = (error: unknown): boolean => error instanceof RefusedError && error.status === 403;

const RETRYABLE_STATUSES = [429, 502, 503, 504];

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new TemporaryError("Deckhand cannot be reached. Is it running, and are you on the same network?");
  });
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  const reason = problem.error ?? `The server answered ${response.status}. Try again.`;
  if (!RETRYABLE_STATUSES.includes(response.status)) throw new RefusedError(reason, response.status);
  throw new TemporaryError(reason, Number(response.headers.get("Retry-After")) || undefined);
}

export const post = (path: string, body: unknown): Promise<Response> =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** Fetches JSON, by POST if there is a body and by GET if not. */
export async function fetchJson<T>(path: string, body?: unknown): Promise<T> {
  const response = body === undefined ? await request(path) : await post(path, body);
  return response.json();
}

const tablePath = (table: string, rest: string): string => `tables/${encodeURIComponent(table)}/${rest}`;

/** Posts with whichever of this browser's keys owns the table. */
function postAsOwner(table: string, rest: string, body: object = {}): Promise<Response> {
  const attempts = ownerKeys().map((owner) => post(tablePath(table, rest), { ...body, owner }));
  return Promise.any(attempts).catch(({ errors }: AggregateError) =>
    Promise.reject(errors.find((error) => !isForbidden(error)) ?? errors[0]),
  );
}

export function saveFile(name: string, body: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(body);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves a response as a file, under the name that the server gave it. */
export async function download(response: Response): Promise<void> {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  const plain = /filename="?([^";]+)/.exec(disposition)?.[1] ?? "deckhand";
  const name = encoded ? decodeURIComponent(encoded) : plain;
  saveFile(name, await response.blob());
}

export const site = (): Promise<Site> => fetchJson("site");

/** Its catalogue is empty, since that grows with the server's packs. A screen that needs one asks for it in pages. */
export const gameData = (game: string): Promise<GameData> => fetchJson(`games/${encodeURIComponent(game)}/brief`);

export const book = (game: string): Promise<Book> => fetchJson(`games/${encodeURIComponent(game)}/book`);

export async function join(table: string, details: Join): Promise<void> {
  const pass = await fetchJson<Pass>(tablePath(table, "seats"), details);
  rememberPass(pass);
}

async function storePass(response: Response): Promise<Pass> {
  const pass: Pass = await response.json();
  rememberPass(pass);
  return pass;
}

/** The table belongs to this browser's first owner key, unless it names another. */
export async function newTable(table: Omit<NewTable, "owner" | "hostKey"> & { owner?: string }): Promise<string> {
  const response = await post("tables", { ...table, owner: table.owner ?? ownerKeys()[0], hostKey: hostKey() });
  const pass = await storePass(response);
  noteTableMade(pass.table);
  return pass.table;
}

export async function importTable(file: File): Promise<string> {
  const headers = { "Deckhand-Owner": ownerKeys()[0], "Deckhand-Host-Key": hostKey() };
  const response = await request("import", { method: "POST", headers, body: file });
  const pass = await storePass(response);
  return pass.table;
}

/** Puts this tab in the owner's seat of a table that this browser owns. */
export async function sitAsHost(table: string): Promise<string> {
  const response = await postAsOwner(table, "host");
  const pass = await storePass(response);
  return pass.secret;
}

export const manageTable = (table: string, change: Omit<ManageRequest, "owner">): Promise<unknown> =>
  postAsOwner(table, "keep", change);

export const saveExport = (table: string): Promise<void> => postAsOwner(table, "export").then(download);

export async function saveJournal(table: string, secret: string, format: "journal" | "lonelog"): Promise<void> {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const response = await post(tablePath(table, format), { table, secret, zone });
  await download(response);
}

export async function ownsAndOpens(table: string, key: string): Promise<boolean> {
  const { tables = [] } = await fetchJson<TableList>("shelf", { owner: key, passes: [{ table, secret: key }] });
  return tables.some((listed) => listed.id === table && listed.owned && listed.as);
}

/** Two keys that own the same table are one owner's, and would list that owner's library twice. The older one stays. */
function forgetSpareKeys(keys: string[], lists: TableList[]): void {
  const owned = lists.map(({ tables = [] }) => tables.filter((table) => table.owned).map((table) => table.id));
  const spare = new Set<number>();
  for (const [i, key] of keys.entries()) {
    const isSameOwner = (ids: string[], other: number) =>
      other !== i && !spare.has(other) && ids.some((id) => owned[i]?.includes(id));
    if (!isRestoredKey(key) || !owned.some(isSameOwner)) continue;
    spare.add(i);
    forgetOwnerKey(key);
  }
}

/** The tables that this browser owns or has a seat at: those that wait for it, and then the latest played. */
export async function listTables(): Promise<ListedTable[]> {
  const keys = ownerKeys();
  const lists = await Promise.all(keys.map((owner) => fetchJson<TableList>("shelf", { owner, passes: passes() })));
  forgetSpareKeys(keys, lists);
  const byId = new Map<string, ListedTable>();
  for (const table of lists.flatMap((one) => one.tables ?? [])) {
    if (!byId.get(table.id)?.owned) byId.set(table.id, table);
  }
  const waitingFirst = (a: ListedTable, b: ListedTable) => Number(!!b.yourMove) - Number(!!a.yourMove);
  return [...byId.values()].sort((a, b) => waitingFirst(a, b) || b.played - a.played);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
