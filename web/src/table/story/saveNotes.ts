import { saveFile } from "../../lib/api";
import type { Page } from "../../wire.gen";

/** Saves a seat's private notes as one Markdown file, each under its title. */
export function saveNotes(table: string, notes: Page[]): void {
  const text = notes.map((note) => `# ${note.title}\n\n${note.text ?? ""}\n`).join("\n");
  const words = table.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  saveFile(["deckhand", ...words, "notes.md"].join("-"), new Blob([text], { type: "text/markdown;charset=utf-8" }));
}
