// What the editor asks of the server, other than the lab's runs.
import { credentials, loadPack } from "../homebrew/library";
import { download, fetchJson, post, RefusedError } from "../lib/api";
import { ownerKeys, randomKey } from "../lib/keys";
import { navigate } from "../lib/route";
import { toast } from "../ui/Toasts";
import type { Adventure, AdventureDraft, AdventureRequests, AdventureResponses, PackKey } from "../wire.gen";

export const newKey = (): PackKey => ({ owner: ownerKeys()[0], id: randomKey() });

export function askAdventures<R extends keyof AdventureResponses>(
  route: R,
  request: AdventureRequests[R],
): Promise<AdventureResponses[R]> {
  return fetchJson(`adventures/${route}`, request);
}

/** An adventure as the library has it, or nothing if it is not there. */
export async function fetchStored(key: PackKey): Promise<AdventureDraft | undefined> {
  try {
    return await askAdventures("get", key);
  } catch (error) {
    if (error instanceof RefusedError && error.status === 404) return undefined;
    throw error;
  }
}

/** Saves an adventure as a new item of the library, and gives the address of its editor. */
export async function saveCopy(original: Adventure): Promise<string> {
  const key = newKey();
  const adventure = { ...original, id: undefined, name: `${original.name} (copy)` };
  await askAdventures("save", { ...key, ...credentials(), adventure });
  return `write/${adventure.system}/${key.id}`;
}

export const downloadAdventure = (key: PackKey): Promise<void> =>
  post("adventures/export", { ...key, ...credentials() }).then(download);

/** Loads a file into the library and opens it, in the homebrew workshop if it turns out to be a pack. */
export async function openFile(file: File): Promise<void> {
  const loaded = await loadPack(newKey(), file);
  navigate(`${loaded.adventure ? "write" : "homebrew"}/${loaded.game}/${loaded.id}`);
  toast(`${loaded.name} is in your library.`);
}
