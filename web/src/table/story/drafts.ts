import { keysFrom, load, save } from "../../lib/stored";
import type { Page, Room } from "../../wire.gen";

const FIELDS = ["title", "text", "notes", "foes", "fight"] as const;

export type Field = (typeof FIELDS)[number];

/** What the editor can change. Whether a page is shared or in play is no part of it, so no draft can change that. */
export type Writing = Required<Pick<Page, Field>>;

/** Unsaved writing, which the tab keeps. Base is the saved page that it was made from, as far as that is known. */
export interface Draft extends Partial<Writing> {
  kind: string;
  base?: Partial<Writing>;
}

export function writingOf({ title = "", text = "", notes = "", foes = [], fight = false }: Partial<Writing>): Writing {
  return { title, text, notes, foes, fight };
}

export function pick(from: Partial<Writing>, fields: Field[]): Partial<Writing> {
  return Object.fromEntries(fields.map((field) => [field, from[field]]));
}

export function differences(a: Partial<Writing>, b: Partial<Writing>): Field[] {
  return FIELDS.filter((field) => JSON.stringify(a[field]) !== JSON.stringify(b[field]));
}

/** Lays a draft's own changes over the page as it is now. A conflict is a field that both have changed, differently. */
export function merge(draft: Draft | null, saved: Writing): { writing: Writing; conflicts: Field[] } {
  if (!draft) return { writing: saved, conflicts: [] };
  const mine = writingOf(draft);
  const base = draft.base ?? {};
  const writing = { ...saved, ...pick(mine, differences(mine, base)) };
  const changedElsewhere = differences(saved, base);
  return { writing, conflicts: differences(writing, saved).filter((field) => changedElsewhere.includes(field)) };
}

const prefix = (room: Room): string => `draft.${room.id}.${room.you}.`;

const keyOf = (room: Room, page: Page): string => prefix(room) + (page.id ?? page.kind);

export const loadDraft = (room: Room, page: Page): Draft | null => load("sessionStorage", keyOf(room, page), null);

export function saveDraft(room: Room, page: Page, draft: Draft | null): void {
  save("sessionStorage", keyOf(room, page), draft);
}

/** The drafts whose pages have been deleted, as pages that the editor can open. */
export function strandedDrafts(room: Room, pages: Page[]): Page[] {
  return keysFrom("sessionStorage", prefix(room)).flatMap((key) => {
    const id = key.slice(prefix(room).length);
    const draft = load<Draft | null>("sessionStorage", key, null);
    if (!draft || id === draft.kind || pages.some((page) => page.id === id)) return [];
    return [{ ...writingOf(draft), id, kind: draft.kind }];
  });
}
