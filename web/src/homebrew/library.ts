import { useEffect, useState } from "preact/hooks";
import { download, fetchJson, messageOf, post } from "../lib/api";
import { hostKey, ownerKeys, passes } from "../lib/keys";
import { toast } from "../ui/Toasts";
import type {
  Library,
  LibraryChange,
  LibraryPack,
  PackComparison,
  PackEntry,
  PackKey,
  PackRequests,
  PackResponses,
  PackUndo,
} from "../wire.gen";

/**
 * Names a pack in a library. A pack that was never saved is empty, and takes its `name` and `resting` from the first
 * save.
 */
export interface PackRef {
  game: string;
  key: PackKey;
  name?: string;
  resting?: boolean;
}

/** A pack in the library of one of this browser's owner keys. */
export type OwnPack = LibraryPack & PackRef;

export type OwnChange = LibraryChange & { key: PackKey };

interface OwnLibrary {
  packs: OwnPack[];
  adventures: OwnPack[];
  changes: OwnChange[];
}

const MAX_FILE_MB = 8;
/** A pack or an adventure that has pictures is a zip. */
const MAX_ZIP_MB = 64;

/** What shows that this browser may save packs on a server that needs a host key: that key, or any seat. */
export const credentials = () => ({ hostKey: hostKey(), seat: passes()[0] });

export function askPack<R extends keyof PackRequests>(
  { game, key }: PackRef,
  route: R,
  request: Omit<PackRequests[R], keyof PackKey>,
): Promise<PackResponses[R]> {
  return fetchJson(`packs/${encodeURIComponent(game)}/${route}`, { ...key, ...request });
}

export const changePack = (pack: PackRef, what: Pick<PackRequests["change"], "put" | "drop" | "details">) =>
  askPack(pack, "change", { ...credentials(), name: pack.name, resting: pack.resting, ...what });

export async function libraryOf(owner?: string, brief = true): Promise<OwnLibrary> {
  const { packs = [], adventures = [], changes = [] } = await fetchJson<Library>("packs", { owner, brief });
  const withKey = (pack: LibraryPack): OwnPack => ({ ...pack, key: { owner, id: pack.id } });
  return {
    packs: packs.map(withKey),
    adventures: adventures.map(withKey),
    changes: changes.map((changePack) => ({ ...changePack, key: { owner, id: changePack.pack } })),
  };
}

/**
 * The packs, adventures and changes of every owner key that this browser holds, the latest first. If it is `brief`, a
 * pack's changes are only its latest and the next to be undone.
 */
export async function ownLibrary(brief = true): Promise<OwnLibrary> {
  const libraries = await Promise.all(ownerKeys().map((owner) => libraryOf(owner, brief)));
  return {
    packs: libraries.flatMap(({ packs }) => packs),
    adventures: libraries.flatMap(({ adventures }) => adventures),
    changes: libraries.flatMap(({ changes }) => changes).sort((a, b) => b.at - a.at),
  };
}

/** The library, read again whenever the window is returned to, since another tab may have changed it. */
export function useLibrary() {
  const [state, setState] = useState<Partial<OwnLibrary> & { error?: string }>({});
  const [asked] = useState({ times: 0 });
  async function reload() {
    asked.times += 1;
    const time = asked.times;
    const answer = await ownLibrary().then(
      (library) => ({ ...library, error: undefined }),
      (error) => ({ error: messageOf(error) }),
    );
    // Only the answer to the latest request is used.
    if (time === asked.times) setState((old) => ({ ...old, ...answer }));
  }
  useEffect(() => {
    void reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  return { ...state, reload };
}

export const deletePack = ({ key }: PackRef): Promise<unknown> => post("packs/delete", key);

/** With `back`, it also takes back the pack's later changes. */
export const undoChange = ({ key, id }: OwnChange, back?: boolean): Promise<unknown> =>
  post("packs/undo", { ...key, change: id, back } satisfies PackUndo);

/** Downloads the pack as YAML, or one list as CSV, and says what that leaves out. */
export async function downloadPack({ game, key }: PackRef, list?: Pick<PackEntry, "kind" | "builtIn">): Promise<void> {
  const response = await post(`packs/${encodeURIComponent(game)}/export`, { ...key, ...credentials(), ...list });
  await download(response);
  const notice = response.headers.get("Deckhand-Notice");
  if (notice) toast(list ? `${notice} The pack’s own file has everything.` : notice);
}

export const isPackFile = (file: File): boolean => /\.(ya?ml|zip)$/i.test(file.name);

/** The bytes go as they are, in Base64, since only the server can tell their encoding. */
export function encodeFile(file: File): Promise<{ name: string; file: string }> {
  return new Promise((resolve, reject) => {
    const limit = /\.zip$/i.test(file.name) ? MAX_ZIP_MB : MAX_FILE_MB;
    if (file.size > limit << 20) throw new Error(`That file is too large: the limit is ${limit} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, file: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a file, and still there?`));
    reader.readAsDataURL(file);
  });
}

export const loadPack = async (key: PackKey, file: File): Promise<LibraryPack> =>
  fetchJson("packs/load", { ...key, ...credentials(), ...(await encodeFile(file)) });

/** What loading a file in place of a pack would do. */
export const comparePack = async (key: PackKey, file: File): Promise<PackComparison> =>
  fetchJson("packs/compare", { ...key, ...credentials(), ...(await encodeFile(file)) });
