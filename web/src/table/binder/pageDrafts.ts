import { keysWithPrefix, load, save } from "../../lib/storage";
import type { Page, Room } from "../../wire.gen";

const FIELDS = ["title", "picture", "text", "notes", "people", "checks", "foes", "script", "fight"] as const;

export type PageField = (typeof FIELDS)[number];

/** What the editor can change. Whether a page is shared or in play is no part of it, so no draft can change that. */
export type PageContent = Required<Pick<Page, Exclude<PageField, "script">>> & Pick<Page, "script">;

/** Unsaved edits, which the tab keeps. `base` is the saved page that they started from, as far as that is known. */
export interface PageDraft extends Partial<PageContent> {
  kind: string;
  base?: Partial<PageContent>;
}

export function contentOf({
  title = "",
  picture = "",
  text = "",
  notes = "",
  people = [],
  checks = [],
  foes = [],
  script,
  fight = false,
}: Partial<PageContent>): PageContent {
  return { title, picture, text, notes, people, checks, foes, script, fight };
}

export function pick(from: Partial<PageContent>, fields: PageField[]): Partial<PageContent> {
  return Object.fromEntries(fields.map((field) => [field, from[field]]));
}

export function differences(a: Partial<PageContent>, b: Partial<PageContent>): PageField[] {
  return FIELDS.filter((field) => JSON.stringify(a[field]) !== JSON.stringify(b[field]));
}

/** Lays a draft's own changes over the page as it is now. A conflict is a field that both have changed, differently. */
export function merge(draft: PageDraft | null, saved: PageContent): { content: PageContent; conflicts: PageField[] } {
  if (!draft) return { content: saved, conflicts: [] };
  const mine = contentOf(draft);
  const base = draft.base ?? {};
  const content = { ...saved, ...pick(mine, differences(mine, base)) };
  const changedElsewhere = differences(saved, base);
  return { content, conflicts: differences(content, saved).filter((field) => changedElsewhere.includes(field)) };
}

const prefix = (room: Room): string => `draft.${room.id}.${room.you}.`;

const keyOf = (room: Room, page: Page): string => prefix(room) + (page.id ?? page.kind);

export const loadDraft = (room: Room, page: Page): PageDraft | null => load("sessionStorage", keyOf(room, page), null);

export function saveDraft(room: Room, page: Page, draft: PageDraft | null): void {
  save("sessionStorage", keyOf(room, page), draft);
}

/** The drafts of pages that have been saved before, as pages that the editor can open. */
export function draftedPages(room: Room): Page[] {
  return keysWithPrefix("sessionStorage", prefix(room)).flatMap((key) => {
    const id = key.slice(prefix(room).length);
    const draft = load<PageDraft | null>("sessionStorage", key, null);
    if (!draft || id === draft.kind) return [];
    return [{ ...contentOf(draft), id, kind: draft.kind }];
  });
}
