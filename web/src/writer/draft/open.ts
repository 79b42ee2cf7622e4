// The drafts that this tab has opened. They outlive the editor's screen, so that they go on saving, and so that undo
// still works after a visit to a table.
import { ownerKeys } from "../../lib/keys";
import { RECOMMENDED } from "../../lib/presets";
import { load, save } from "../../lib/storage";
import type { AdventureDraft, PackKey } from "../../wire.gen";
import { fetchStored } from "../requests";
import { Draft } from "./draft";
import { Saver, savedElsewhere } from "./saver";
import { blankAdventure } from "./scenes";
import { forgetUnsaved, unsavedCopies } from "./unsaved";

interface OpenDraft {
  draft: Draft;
  saver: Saver;
}

const opened = new Map<string, OpenDraft>();

/** Looks in the library of each of this browser's owner keys. */
async function findStored(id: string): Promise<{ key: PackKey; stored?: AdventureDraft }> {
  for (const owner of ownerKeys()) {
    const stored = await fetchStored({ owner, id });
    if (stored) return { key: { owner, id }, stored };
  }
  return { key: { owner: ownerKeys()[0], id } };
}

/** Opens an adventure with any changes that the browser still holds. With `blankKind`, it need not exist yet. */
export async function openDraft(game: string, id: string, blankKind?: string): Promise<OpenDraft> {
  const already = opened.get(id);
  if (already) {
    void already.saver.refresh();
    return already;
  }
  const { key, stored } = await findStored(id);
  const unsaved = unsavedCopies().find((copy) => copy.key.id === id);
  const blank = blankKind ? blankAdventure(game, blankKind, RECOMMENDED) : undefined;
  const adventure = unsaved?.adventure ?? stored?.adventure ?? blank;
  if (!adventure) throw new Error("That adventure is not in this browser’s library.");
  const draft = new Draft(adventure, load("sessionStorage", `scene.${id}`, 0));
  draft.chosen.subscribe((position) => save("sessionStorage", `scene.${id}`, position));
  const saver = new Saver(unsaved?.key ?? key, draft, { stored, unsaved });
  opened.set(id, { draft, saver });
  return { draft, saver };
}

/** Forgets what this browser holds of an adventure that is to be deleted. */
export async function closeDraft(id: string): Promise<void> {
  await opened.get(id)?.saver.abandon();
  opened.delete(id);
  for (const copy of unsavedCopies()) if (copy.key.id === id) forgetUnsaved(copy.session);
}

/** Waits until every open draft has been sent, or has failed to be. */
export const sendDrafts = (): Promise<unknown> => Promise.all([...opened.values()].map(({ saver }) => saver.send()));

/** Returns false if the browser has no room for some draft. */
const keepDrafts = (): boolean => [...opened.values()].map(({ saver }) => saver.keep()).every(Boolean);

savedElsewhere.addEventListener("message", ({ data }) => opened.get(data)?.saver.refresh());
addEventListener("online", sendDrafts);
addEventListener("blur", sendDrafts);
// A phone may close a hidden tab with no further notice.
document.addEventListener("visibilitychange", keepDrafts);
addEventListener("beforeunload", (event) => {
  if (!keepDrafts()) event.preventDefault();
});
