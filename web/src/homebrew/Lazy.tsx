import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLoad } from "../lib/hooks";
import { TableDialog, useTable } from "../table/context";
import { Notice } from "../ui/Notice";
import { noteReturn, placeToReturnTo, tableAtPeace } from "./tryout";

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

/** Opens the dialog from which a design was tried, when its table is returned to. A tryout is told of its end. */
export function useReturnToEditor(): void {
  const table = useTable();
  const atPeace = table.view.round ? "" : table.room.id;
  useEffect(() => {
    tableAtPeace.value = atPeace;
  }, [atPeace]);
  useEffect(() => {
    const { dialog, character, request } = placeToReturnTo() ?? {};
    const isWaiting = table.room.requests?.some(({ ref }) => ref === request?.ref);
    if (dialog === "packs") {
      table.openDialog(<HomebrewDialog show={({ PacksDialog }) => <PacksDialog />} />);
    } else if (dialog === "propose" && character) {
      table.openDialog(<HomebrewDialog show={({ ProposeDialog }) => <ProposeDialog character={character} />} />);
    } else if (request && isWaiting) {
      table.openDialog(<HomebrewDialog show={({ ReviewDialog }) => <ReviewDialog request={request} />} />);
    } else {
      noteReturn();
    }
  }, []);
}
