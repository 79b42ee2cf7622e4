// Lists that grow with a library stay on the server, which searches them and sends a page at a time.
import { useMemo, useRef, useState } from "preact/hooks";
import type { Extent, Search } from "../wire.gen";
import { useLoad } from "./hooks";

/** The server's limits on the names in a search, and on the length of each. */
const MAX_NAMES = 200;
export const MAX_PHRASE = 200;

/** Up to this many entries are fetched whole, so that typing never waits for the server. */
const SHORT_LIST = 150;

export interface Found<T> extends Extent {
  items: T[];
}

export type Finder<T> = (search: Search) => Promise<Found<T>>;

export interface Results<T> extends Found<T> {
  /** Whether the items answer the search as it now stands. Until then they are those of the last. */
  settled: boolean;
  error?: string;
  /** Adds the next page to the items. */
  loadMore: () => void;
}

/** The items of an answer, with the part of it that says which page they are. */
export const foundIn = <T>({ total, more }: Extent, items: T[] = []): Found<T> => ({ items, total, more });

export const searchForNames = (names: string[]): Search => ({
  names: [...new Set(names)].map((name) => name.slice(0, MAX_PHRASE)).slice(0, MAX_NAMES),
});

/** The whole of a short list, or the first page of a long one. */
export async function findStart<T>(find: Finder<T>, first?: Found<T>): Promise<Found<T>> {
  let found = first ?? (await find({ brief: true }));
  while (found.more && (found.total ?? 0) <= SHORT_LIST) {
    const next = await find({ skip: found.items.length });
    found = { ...next, items: [...found.items, ...next.items] };
  }
  return found;
}

/**
 * Searches again whenever the search or the inputs change. One request is sent at a time, and only for the latest
 * search, so typing does not fill a slow connection. `known` is the first page, for a caller who has it already.
 */
export function useSearch<T>(find: Finder<T>, search: Search, inputs: unknown[], known?: Found<T>): Results<T> {
  const query = useMemo(() => ({ ...search, brief: true }), [JSON.stringify(search), known, ...inputs]);
  const latest = useRef(query);
  latest.current = query;
  const lastRequest = useRef<Promise<unknown>>(Promise.resolve());
  const [extended, setExtended] = useState<{ query: Search; items: T[] }>();
  const earlier = extended?.query === query ? extended.items : [];

  async function load() {
    if (known && earlier.length === 0) return { query, found: known };
    await lastRequest.current;
    if (latest.current !== query) return undefined;
    const request = find({ ...query, skip: earlier.length });
    lastRequest.current = request.catch(() => {});
    const page = await request;
    return { query, found: { ...page, items: [...earlier, ...page.items] } };
  }
  const { value, error } = useLoad(load, [query, earlier.length]);
  const answer = value?.query === query ? value.found : known;
  const shown = useRef<Found<T>>({ items: [] });
  shown.current = answer ?? shown.current;
  function loadMore() {
    if (answer) setExtended({ query, items: answer.items });
  }
  return { ...shown.current, settled: !!answer, error, loadMore };
}
