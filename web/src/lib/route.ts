import { signal } from "@preact/signals";
import { adoptOwnerKey, rememberHostKey, rememberPass } from "./keys";

/** Counts the secrets taken in, so that a screen which is already open starts again with each. */
let arrivals = 0;

/** Reads the address. A secret in it is stored and wiped, so that it is not shared or bookmarked by accident. */
function read(): string[] {
  const parts = location.hash.replace(/^#\/?/, "").split("/");
  const [page, first = "", second = ""] = parts;
  if (page === "seat") {
    rememberPass({ table: first, secret: second });
    history.replaceState(null, "", `#/t/${first}`);

    return ["t", first, String(++arrivals)];
  }
  if (page !== "host" && page !== "owner") return parts;
  (page === "host" ? rememberHostKey : adoptOwnerKey)(first);
  history.replaceState(null, "", "#/");
  return ["", "", String(++arrivals)];
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(path: string): void {
  location.hash = `#/${path}`;
}
