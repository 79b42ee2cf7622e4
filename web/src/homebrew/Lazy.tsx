import type { VNode } from "preact";
import { useLoad } from "../lib/hooks";
import { TableDialog } from "../table/context";
import { Notice } from "../ui/Notice";

const FAILED = "Homebrew did not load. Reload the page.";

/** Most visitors never make anything, so this code is fetched only when they do. */
const screens = () => import("./screens");

export function LazyHomebrew(props: { game: string; pack: string }) {
  const { value, error } = useLoad(screens, []);
  return value ? <value.HomebrewPage {...props} /> : <Notice title={error && FAILED} />;
}

/** One of the dialogs that a table opens. */
export function HomebrewDialog({ show }: { show: (loaded: Awaited<ReturnType<typeof screens>>) => VNode }) {
  const { value, error } = useLoad(screens, []);
  if (value) return show(value);
  return error ? <TableDialog title="Homebrew">{FAILED}</TableDialog> : null;
}
