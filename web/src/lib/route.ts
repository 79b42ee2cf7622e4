import { signal } from "@preact/signals";
import { listTables, ownsAndOpens } from "./api";
import { adoptOwnerKey, isRestoredKey, rememberHostKey, rememberPass } from "./keys";

/** Counts the secret links opened. It is used as a key, so that a screen which is already open restarts with each. */
let secretLinksOpened = 0;

/** A seat's secret is taken as an owner key only if it is both, since anyone can write a link. */
async function becomeOwner(table: string, key: string): Promise<void> {
  const isOwnersSeat = await ownsAndOpens(table, key);
  if (!isOwnersSeat) return;
  adoptOwnerKey(key);
  // Listing the tables drops the key again if this browser was their owner already. The home page does so too.
  await listTables();
}

/** Reads the address. A secret in it is stored and wiped, so that it is not shared or bookmarked by accident. */
function readAddress(): string[] {
  const parts = location.hash.replace(/^#\/?/, "").split("/");
  const [page, first = "", second = ""] = parts;
  if (page === "seat") {
    rememberPass({ table: first, secret: second });
    if (isRestoredKey(second)) becomeOwner(first, second).catch(() => {});
    history.replaceState(null, "", `#/t/${first}`);
    secretLinksOpened += 1;
    return ["t", first, String(secretLinksOpened)];
  }
  if (page !== "host" && page !== "owner") return parts;
  if (page === "host") rememberHostKey(first);
  else adoptOwnerKey(first);
  history.replaceState(null, "", "#/");
  secretLinksOpened += 1;
  return ["", "", String(secretLinksOpened)];
}

export const route = signal(readAddress());

addEventListener("hashchange", () => {
  route.value = readAddress();
});

export function navigate(path: string): void {
  location.hash = `#/${path}`;
}
