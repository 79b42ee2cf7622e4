import { fetchJson } from "../../lib/api";
import { type Loaded, useLoad } from "../../lib/hooks";
import { ownerKeys } from "../../lib/keys";
import type { Library, LibraryPack, PackKey } from "../../wire.gen";

export type OwnAdventure = LibraryPack & { key: PackKey };

async function adventuresOf(owner: string): Promise<OwnAdventure[]> {
  const { adventures = [] } = await fetchJson<Library>("packs", { owner });
  return adventures.map((adventure) => ({ ...adventure, key: { owner, id: adventure.id } }));
}

/** One game's adventures in the libraries of this browser's owner keys. */
export function useOwnAdventures(game: string): Loaded<OwnAdventure[]> {
  async function load() {
    const lists = await Promise.all(ownerKeys().map(adventuresOf));
    return lists.flat().filter((adventure) => adventure.game === game);
  }
  return useLoad(load, [game]);
}
