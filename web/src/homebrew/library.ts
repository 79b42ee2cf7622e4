import { useEffect, useState } from "preact/hooks";
import { call, download, messageOf, post } from "../lib/api";
import { hostKey, ownerKeys, passes } from "../lib/keys";
import type {
  Library,
  LibraryChange,
  LibraryPack,
  PackAnswers,
  PackComparison,
  PackEntry,
  PackKey,
  PackOrders,
  PackUndo,
} from "../wire.gen";

/** Where things are kept. A pack that was never saved is empty, and takes its name and `resting` from the first save. */
export interface Place {
  game: string;
  key: PackKey;
  name?: string;
  resting?: boolean;
}

export type OwnPack = LibraryPack & Place;

export type OwnChange = LibraryChange & { key: PackKey };

interface OwnLibrary {
  packs: OwnPack[];
  changes: OwnChange[];
}

const LARGEST_FILE_MB = 8;

/** A server that needs its host link also lets anyone with a seat keep packs. */
export const permit = () => ({ hostKey: hostKey(), seat: passes()[0] });

export function ask<R extends keyof PackOrders>(
  { game, key }: Place,
  route: R,
  order: Omit<PackOrders[R], keyof PackKey>,
): Promise<PackAnswers[R]> {
  return call(`packs/${encodeURIComponent(game)}/${route}`, { ...key, ...order });
}

export const change = (place: Place, what: Pick<PackOrders["change"], "put" | "drop" | "details">) =>
  ask(place, "change", { ...permit(), name: place.name, resting: place.resting, ...what });

export async function libraryOf(owner?: string): Promise<OwnLibrary> {
  const { packs = [], changes = [] } = await call<Library>("packs", { owner });
  return {
    packs: packs.map((pack) => ({ ...pack, key: { owner, id: pack.id } })),
    changes: changes.map((change) => ({ ...change, key: { owner, id: change.pack } })),
  };
}

/** The packs and changes of every owner key that this browser holds, the latest first. */
async function ownLibrary(): Promise<OwnLibrary> {
  const libraries = await Promise.all(ownerKeys().map(libraryOf));
  return {
    packs: libraries.flatMap(({ packs }) => packs),
    changes: libraries.flatMap(({ changes }) => changes).sort((a, b) => b.at - a.at),
  };
}

/** The library, read again whenever the window is returned to, since another tab may have changed it. */
export function useLibrary() {
  const [state, setState] = useState<Partial<OwnLibrary> & { error?: string }>({});
  const [asked] = useState({ times: 0 });
  async function reload() {
    const time = ++asked.times;
    const answer = await ownLibrary().then(
      (library) => ({ ...library, error: undefined }),
      (error) => ({ error: messageOf(error) }),
    );
    if (time === asked.times) setState((old) => ({ ...old, ...answer }));
  }
  useEffect(() => {
    void reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  return { ...state, reload };
}

export const deletePack = ({ key }: Place): Promise<unknown> => post("packs/delete", key);

/** With `back`, it also takes back the pack's later changes. */
export const undoChange = ({ key, id }: OwnChange, back?: boolean): Promise<unknown> =>
  post("packs/undo", { ...key, change: id, back } satisfies PackUndo);

/** Downloads the pack as YAML, or one list as CSV. */
export const savePack = ({ game, key }: Place, list?: Pick<PackEntry, "kind" | "builtIn">): Promise<void> =>
  post(`packs/${encodeURIComponent(game)}/export`, { ...key, ...permit(), ...list }).then(download);

export const isPackFile = (file: File): boolean => /\.ya?ml$/i.test(file.name);

/** The bytes go as they are, in Base64, since only the server can tell their encoding. */
export function encoded(file: File): Promise<{ name: string; file: string }> {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE_MB << 20)
      throw new Error(`That file is too large: the limit is ${LARGEST_FILE_MB} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, file: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a file, and still there?`));
    reader.readAsDataURL(file);
  });
}

export const loadPack = async (key: PackKey, file: File): Promise<LibraryPack> =>
  call("packs/load", { ...key, ...permit(), ...(await encoded(file)) });

/** What loading a file in place of a pack would do. */
export const comparePack = async (key: PackKey, file: File): Promise<PackComparison> =>
  call("packs/compare", { ...key, ...permit(), ...(await encoded(file)) });
