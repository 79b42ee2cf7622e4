// Reloads the page when the server has another version of it, at a moment when that loses nothing.
import { toast } from "../ui/Toasts";
import { route } from "./route";
import { load, save } from "./stored";

const USUAL_MS = 120_000;
const SOON_MS = 3000;
/** How long hands must have been off the table. */
const QUIET_MS = 3000;
/** However the servers disagree, a tab reloads no more often than this. */
const BETWEEN_RELOADS_MS = 300_000;
/** So many answers in a row must agree, since nodes of two versions run together during an upgrade. */
const AGREEING = 8;
const FETCH_TIMEOUT_MS = 30_000;

/** A page's files are named after their content, so together they name its version. */
const filesIn = (html: string): string[] => [...html.matchAll(/"(assets\/[^"]+)"/g)].map(([, file = ""]) => file);

const running = String(filesIn(document.head.innerHTML));
const holds = new Set<() => boolean>();
const typedIn = new Set<HTMLInputElement | HTMLTextAreaElement>();
/** When this screen was last touched, or 0. */
let touched = 0;
let looking = false;
let timer: number | undefined;

/** Puts off a reload whenever `busy` says so, until the function that this returns is called. */
export function holdUpgrade(busy: () => boolean): () => void {
  holds.add(busy);
  return () => holds.delete(busy);
}

function wouldLoseSomething(): boolean {
  if (document.querySelector("dialog[open]") || [...holds].some((busy) => busy())) return true;
  // A table is kept on the server. Any other screen that has been used waits until it is left.
  if (route.value[0] !== "t") return touched > 0;
  return Date.now() - touched < QUIET_MS || [...typedIn].some((field) => field.isConnected && field.value !== "");
}

const mustWait = (): boolean =>
  wouldLoseSomething() || Date.now() - load("sessionStorage", "upgraded", 0) < BETWEEN_RELOADS_MS;

async function read(file: string, cache?: RequestCache): Promise<string> {
  const response = await fetch(file, { cache, signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return text;
}

const served = async (): Promise<string[]> => filesIn(await read("./", "no-store"));

/** Says whether there is another version that is still to be loaded. */
async function upgrade(): Promise<boolean> {
  const files = await served();
  if (files.length === 0 || String(files) === running) return false;
  if (mustWait()) return true;
  for (let agreed = 1; agreed < AGREEING; agreed++) if (String(await served()) !== String(files)) return true;
  // Once they are in the cache, the new page starts whichever node answers.
  await Promise.all(files.map((file) => read(file)));
  // A tab with no storage would forget its seat.
  if (!mustWait() && save("sessionStorage", "upgraded", Date.now())) {
    save("sessionStorage", "upgradedFrom", running);
    location.reload();
  }
  return true;
}

export async function lookForUpgrade(): Promise<void> {
  if (looking) return;
  looking = true;
  clearTimeout(timer);
  // A server that cannot be reached may be restarting as a new version.
  const soon = await upgrade().catch(() => true);
  looking = false;
  timer = setTimeout(lookForUpgrade, soon ? SOON_MS : USUAL_MS);
}

function noteUse({ type, target }: Event): void {
  touched = Date.now();
  for (const field of typedIn) if (!field.isConnected) typedIn.delete(field);
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (type === "input" && isField && !/checkbox|radio|range/.test(target.type)) typedIn.add(target);
}

export function watchForUpgrades(): void {
  if (load("sessionStorage", "upgradedFrom", running) !== running) toast("Deckhand has been updated.");
  save("sessionStorage", "upgradedFrom", running);
  for (const type of ["pointerdown", "click", "keydown", "input"]) addEventListener(type, noteUse, { capture: true });
  addEventListener("hashchange", () => {
    touched = 0;
    void lookForUpgrade();
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpgrade());
  timer = setTimeout(lookForUpgrade, USUAL_MS);
}
