// Reloads the page when the server has another version of it, at a moment when that loses nothing.
import { toast } from "../ui/Toasts";
import { route } from "./route";
import { load, save } from "./storage";

const CHECK_INTERVAL_MS = 120_000;
const RECHECK_MS = 3000;
/** A table reloads only after this long without a tap or key press. */
const IDLE_MS = 3000;
/** However the servers disagree, a tab reloads no more often than this. */
const BETWEEN_RELOADS_MS = 300_000;
/** So many answers in a row must agree, since nodes of two versions run together during an upgrade. */
const CONFIRMATIONS = 8;
const FETCH_TIMEOUT_MS = 30_000;

/** A page's files are named after their content, so together they name its version. */
const filesIn = (html: string): string[] => [...html.matchAll(/"(assets\/[^"]+)"/g)].map(([, file = ""]) => file);

const runningVersion = String(filesIn(document.head.innerHTML));
const blockers = new Set<() => boolean>();
const typedIn = new Set<HTMLInputElement | HTMLTextAreaElement>();
/** When this screen was last touched, or 0. */
let lastUsed = 0;
let checking = false;
let timer: number | undefined;

/** Blocks a reload whenever `busy` returns true. Call the returned function to remove the block. */
export function blockUpgradeWhile(busy: () => boolean): () => void {
  blockers.add(busy);
  return () => blockers.delete(busy);
}

function wouldLoseSomething(): boolean {
  if (document.querySelector("dialog[open]") || [...blockers].some((busy) => busy())) return true;
  // A table is kept on the server. Any other screen that has been used waits until it is left.
  if (route.value[0] !== "t") return lastUsed > 0;
  return Date.now() - lastUsed < IDLE_MS || [...typedIn].some((field) => field.isConnected && field.value !== "");
}

const mustWait = (): boolean =>
  wouldLoseSomething() || Date.now() - load("sessionStorage", "upgraded", 0) < BETWEEN_RELOADS_MS;

async function read(file: string, cache?: RequestCache): Promise<string> {
  const response = await fetch(file, { cache, signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return text;
}

const servedFiles = async (): Promise<string[]> => filesIn(await read("./", "no-store"));

/** Reloads if there is a new version and it is safe to. It returns whether there is a new version. */
async function upgrade(): Promise<boolean> {
  const files = await servedFiles();
  if (files.length === 0 || String(files) === runningVersion) return false;
  if (mustWait()) return true;
  for (let agreed = 1; agreed < CONFIRMATIONS; agreed++) {
    const again = await servedFiles();
    if (String(again) !== String(files)) return true;
  }
  // Once they are in the cache, the new page starts whichever node answers.
  await Promise.all(files.map((file) => read(file)));
  if (mustWait()) return true;
  // A tab with no storage would forget its seat, so it is not reloaded.
  const hasStorage = save("sessionStorage", "upgraded", Date.now());
  if (hasStorage) {
    save("sessionStorage", "upgradedFrom", runningVersion);
    location.reload();
  }
  return true;
}

export async function checkForUpgrade(): Promise<void> {
  if (checking) return;
  checking = true;
  clearTimeout(timer);
  // A server that cannot be reached may be restarting as a new version.
  const soon = await upgrade().catch(() => true);
  checking = false;
  timer = setTimeout(checkForUpgrade, soon ? RECHECK_MS : CHECK_INTERVAL_MS);
}

function noteUse({ type, target }: Event): void {
  lastUsed = Date.now();
  for (const field of typedIn) if (!field.isConnected) typedIn.delete(field);
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (type === "input" && isField && !/checkbox|radio|range/.test(target.type)) typedIn.add(target);
}

export function watchForUpgrades(): void {
  if (load("sessionStorage", "upgradedFrom", runningVersion) !== runningVersion) toast("Deckhand has been updated.");
  save("sessionStorage", "upgradedFrom", runningVersion);
  for (const type of ["pointerdown", "click", "keydown", "input"]) addEventListener(type, noteUse, { capture: true });
  addEventListener("hashchange", () => {
    lastUsed = 0;
    void checkForUpgrade();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void checkForUpgrade();
  });
  timer = setTimeout(checkForUpgrade, CHECK_INTERVAL_MS);
}
