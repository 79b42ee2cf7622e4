// Safari deletes a page's storage after seven days away, but not a cookie that the server has set. So the server keeps
// a copy of this browser's keys in one, and gives it back when the storage has gone.
import type { Keys, KeysBackup } from "../wire.gen";
import { fetchJson, TemporaryError } from "./api";
import { addKeys, allKeys, hadKeysAtStart, onKeysChange } from "./keys";
import { load, save } from "./storage";

const exchange = (request: KeysBackup): Promise<Keys> => fetchJson("keys/backup", request);

/** Whether the storage has taken in the cookie's keys. The mark is deleted with the rest of the storage. */
const isRestored = (): boolean => load("localStorage", "keysRestored", false);

/** Set if this visit found the storage empty, so that no screen can know yet what this browser holds. */
export const mustRestoreFirst = !hadKeysAtStart && !isRestored();

async function restore(): Promise<void> {
  if (isRestored()) return;
  addKeys(await exchange({}));
  save("localStorage", "keysRestored", true);
}

let latestBackup: Promise<void> = Promise.resolve();
let isBackupWaiting = false;

/** Makes the cookie a copy of the storage. Backups take turns, so that an older one cannot replace a newer. */
function backUp(): void {
  if (isBackupWaiting) return;
  isBackupWaiting = true;
  latestBackup = latestBackup.then(sendKeys).catch((error) => {
    if (error instanceof TemporaryError) setTimeout(backUp, error.retrySeconds * 1000);
  });
}

async function sendKeys(): Promise<void> {
  isBackupWaiting = false;
  // Keys that are only in the cookie would otherwise be lost.
  await restore();
  await exchange({ keys: allKeys() });
}

/** Takes in the cookie's keys if the storage lacks them. Then it renews the cookie, and does so after each change. */
export async function startKeysBackup(): Promise<true> {
  await restore();
  onKeysChange(backUp);
  backUp();
  return true;
}
