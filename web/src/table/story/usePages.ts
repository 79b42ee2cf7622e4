import { TemporaryError } from "../../lib/api";
import { useLoad } from "../../lib/hooks";
import type { Ask, Page, Reply } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { sceneHeading } from "./sceneEntries";

export type PageQuery = Pick<Ask, "kind" | "of" | "text" | "skip">;

/** A list that skips this many gives its last pages. */
export const TO_THE_END = 1_000_000;

async function askPages({ connection }: Table, fields: Omit<Ask, "type">): Promise<Reply> {
  const reply = await connection.ask({ type: "pages", ...fields });
  if (reply.refusal) throw new TemporaryError(reply.refusal.reason);
  return reply;
}

/** Some of the pages that this seat may read, without their writing. */
export const listPages = (table: Table, query: PageQuery): Promise<Reply> => askPages(table, { ...query, brief: true });

/** One page, whole. It is null if the page has gone, or is not for this seat. */
export async function readPage(table: Table, ref?: string): Promise<Page | null> {
  if (!ref) return null;
  const { pages } = await askPages(table, { ref });
  return pages?.[0] ?? null;
}

/** Saves a change to a page as it is stored now, and says whether that was done. */
export async function changePage(table: Table, ref: string | undefined, change: Partial<Page>): Promise<boolean> {
  const page = await readPage(table, ref);
  if (!page) return false;
  const reply = await table.act({ type: "write", page: { ...page, body: undefined, guide: undefined, ...change } });
  return !!reply;
}

/** Loads something of the pages again whenever they change. It is undefined until it has come. */
export function useFromPages<T>(load: (table: Table) => Promise<T>, inputs: unknown[]): T | undefined {
  const table = useTable();
  return useLoad(() => load(table), [table.connection, table.room.pages, table.seat.gm, ...inputs]).value;
}

export const usePageList = (query: PageQuery): Reply | undefined =>
  useFromPages((table) => listPages(table, query), [JSON.stringify(query)]);

export const usePage = (ref?: string): Page | null | undefined => useFromPages((table) => readPage(table, ref), [ref]);

/** The scene in play as this seat reads it. It depends on the party, and in a story on what was last told. */
export function usePresentScene(): Page | undefined {
  const { room, seat, view, characters, connection } = useTable();
  const ref = room.scene || seat.gm ? "now" : undefined;
  const party = characters.filter(({ foe }) => !foe).map(({ name }) => name);
  const heading = sceneHeading(connection.entries.value)?.seq;
  const inputs = [ref, room.scene, party.join(), heading, JSON.stringify(view.notes)];
  return useFromPages((table) => readPage(table, ref), inputs) ?? undefined;
}
