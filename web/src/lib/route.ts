import { signal } from "@preact/signals";
import { adoptOwnerKey, rememberHostKey, rememberPass } from "./keys";

let arrivals = 0;

/** Reads the address. A secret in it is stored and wiped, so that it is not shared or bookmarked by accident. */
function read(): string[] {
  const parts = location.hash.replace(/^#\/?/, "").split("/");
  const [page, first = "", second = ""] = parts;
  if (page === "seat") {
    rememberPass({ table: first, secret: second });
    history.replaceState(null, "", `#/t/${first}`);
    // A new count makes a table that is already open start again with the new seat.
    return ["t", first, String(++arrivals)];
  }
  if (page !== "host" && page !== "owner") return parts;
  (page === "host" ? rememberHostKey : adoptOwnerKey)(first);
  history.replaceState(null, "", "#/");
  return [];
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(path: string): void {
  location.hash = `#/${path}`;
}
