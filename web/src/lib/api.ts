import type {
  Book,
  GameData,
  Join,
  Keeping,
  Lobby,
  NewTable,
  Pass,
  Problem,
  Shelf,
  ShelfTable,
  Site,
} from "../wire.gen";
import { hostKey, ownerKeys, passes, rememberPass } from "./keys";

/** A failure that may pass by itself: the server is away, busy or at a limit. */
export class Passing extends Error {
  constructor(
    message: string,
    readonly retrySeconds = 3,
  ) {
    super(message);
  }
}

/** A key or a link that does not open what it was tried on. */
class Denied extends Error {}

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new Passing("Deckhand cannot be reached. Is it running, and are you on the same network?");
  });
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  const reason = problem.error ?? `The server answered ${response.status}. Try again.`;
  if (response.status === 403) throw new Denied(reason);
  if (![429, 502, 503, 504].includes(response.status)) throw new Error(reason);
  throw new Passing(reason, Number(response.headers.get("Retry-After")) || undefined);
}

export const post = (path: string, body: unknown): Promise<Response> =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

export async function call<T>(path: string, body?: unknown): Promise<T> {
  return (await (body === undefined ? request(path) : post(path, body))).json();
}

const tablePath = (table: string, rest: string): string => `tables/${encodeURIComponent(table)}/${rest}`;

/** Posts with whichever of this browser's keys owns the table. */
function postAsOwner(table: string, rest: string, body: object = {}): Promise<Response> {
  const tries = ownerKeys().map((owner) => post(tablePath(table, rest), { ...body, owner }));
  return Promise.any(tries).catch(({ errors }: AggregateError) =>
    Promise.reject(errors.find((error) => !(error instanceof Denied)) ?? errors[0]),
  );
}

export function saveFile(name: string, body: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(body);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(response: Response): Promise<void> {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? "deckhand");
  saveFile(name, await response.blob());
}

export const site = (): Promise<Site> => call("site");

export const gameData = (game: string): Promise<GameData> => call(`games/${encodeURIComponent(game)}`);

export const book = (game: string): Promise<Book> => call(`games/${encodeURIComponent(game)}/book`);

export const lobby = (table: string, invite: string): Promise<Lobby> => call(tablePath(table, "lobby"), { invite });

export async function join(table: string, how: Join): Promise<void> {
  rememberPass(await call<Pass>(tablePath(table, "seats"), how));
}

async function sitDown(response: Response): Promise<Pass> {
  const pass: Pass = await response.json();
  rememberPass(pass);
  return pass;
}

export async function newTable(order: Omit<NewTable, "owner" | "hostKey">): Promise<string> {
  return (await sitDown(await post("tables", { ...order, owner: ownerKeys()[0], hostKey: hostKey() }))).table;
}

export async function importTable(file: File): Promise<string> {
  const headers = { "Deckhand-Owner": ownerKeys()[0], "Deckhand-Host-Key": hostKey() };
  return (await sitDown(await request("import", { method: "POST", headers, body: file }))).table;
}

/** Puts this tab in the owner's seat of a table that this browser owns. */
export const sitAsHost = async (table: string): Promise<string> =>
  (await sitDown(await postAsOwner(table, "host"))).secret;

export const keep = (table: string, change: Omit<Keeping, "owner">): Promise<unknown> =>
  postAsOwner(table, "keep", change);

export const saveExport = (table: string): Promise<void> => postAsOwner(table, "export").then(download);

export const saveJournal = (table: string, secret: string, form: "journal" | "lonelog"): Promise<void> =>
  post(tablePath(table, form), { table, secret, zone: Intl.DateTimeFormat().resolvedOptions().timeZone }).then(
    download,
  );

/** The tables that this browser owns or has a seat at, the latest played first. */
export async function shelf(): Promise<ShelfTable[]> {
  const shelves = await Promise.all(ownerKeys().map((owner) => call<Shelf>("shelf", { owner, passes: passes() })));
  const byId = new Map<string, ShelfTable>();
  for (const table of shelves.flatMap((one) => one.tables ?? [])) {
    if (!byId.get(table.id)?.owned) byId.set(table.id, table);
  }
  return [...byId.values()].sort((a, b) => b.played - a.played);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
