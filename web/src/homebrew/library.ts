import { useEffect, useState } from "preact/hooks";
import { call, download, messageOf, post } from "../lib/api";
import { hostKey, ownerKeys, passes } from "../lib/keys";
import type { Library, LibraryPack, PackAnswers, PackEntry, PackKey, PackOrders } from "../wire.gen";

/** Where things are kept. A pack that was never saved is empty, and takes its name and `resting` from the first save. */
export interface Place {
  game: string;
  key: PackKey;
  name?: string;
  resting?: boolean;
}

export type OwnPack = LibraryPack & Place;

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

/** The packs of every owner key that this browser holds, the latest saved first. */
export async function ownPacks(): Promise<OwnPack[]> {
  const libraries = ownerKeys().map(async (owner) => {
    const { packs = [] } = await call<Library>("packs", { owner });
    return packs.map((pack) => ({ ...pack, key: { owner, id: pack.id } }));
  });
  return (await Promise.all(libraries)).flat();
}

/** The library, read again whenever the window is returned to, since another tab may have changed it. */
export function useLibrary() {
  const [state, setState] = useState<{ packs?: OwnPack[]; error?: string }>({});
  const [asked] = useState({ times: 0 });
  async function reload() {
    const time = ++asked.times;
    const answer = await ownPacks().then(
      (packs) => ({ packs, error: undefined }),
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

/** Downloads the pack as YAML, or one list as CSV. */
export const savePack = ({ game, key }: Place, list?: Pick<PackEntry, "kind" | "builtIn">): Promise<void> =>
  post(`packs/${encodeURIComponent(game)}/export`, { ...key, ...list }).then(download);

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
