// The browser's copy of changes that the server has yet to take. Each tab keeps its own, so none overwrites another's.
import { forget, keysWithPrefix, load, save } from "../../lib/storage";
import type { Adventure, PackKey } from "../../wire.gen";

export interface Unsaved {
  key: PackKey;
  /** Random for each opening of the editor. */
  session: string;
  adventure: Adventure;
  /** That of the stored version on which the changes were made. */
  stamp?: string;
  /** A version that was sent with no answer, so that the server may or may not have it. */
  unanswered?: Adventure;
  at: number;
}

const PREFIX = "unsaved.";

/** Returns false if the browser has no room for it. */
export const keepUnsaved = (copy: Unsaved): boolean => save("localStorage", PREFIX + copy.session, copy);

export const forgetUnsaved = (session: string): void => forget("localStorage", PREFIX + session);

/** Every copy, the latest first. */
export function unsavedCopies(): Unsaved[] {
  return keysWithPrefix("localStorage", PREFIX)
    .flatMap((name) => load<Unsaved | null>("localStorage", name, null) ?? [])
    .sort((a, b) => b.at - a.at);
}
