import { type Finder, type Found, searchForNames, useSearch } from "../../lib/search";
import type { Foe } from "../../wire.gen";
import { soughtNames } from "./foes";

/**
 * The opponents that some typed words may mean, or with none those to browse. `start` is the beginning of the whole
 * list, once it has come. If that is all of it, the server is not asked.
 */
export function useWantedFoes(find: Finder<Foe>, typed: string, start?: Found<Foe>, limit?: number) {
  const names = start && !start.more ? [] : soughtNames(typed);
  const isSearch = names.length > 0;
  const search = isSearch ? { ...searchForNames(names), limit } : {};
  return useSearch(find, search, [start], isSearch ? undefined : (start ?? NONE));
}

const NONE: Found<Foe> = { items: [] };
