import { saveFile } from "../../lib/api";
import type { Table } from "../context";

/** Saves a seat's private notes as one Markdown file, each under its title. */
export async function saveNotes({ connection, room }: Table): Promise<void> {
  const { pages = [], refusal } = await connection.ask({ type: "pages", kind: "note" });
  if (refusal) throw new Error(refusal.reason);
  const text = pages.map((note) => `# ${note.title}\n\n${note.text ?? ""}\n`).join("\n");
  const words = room.settings.name.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  saveFile(["deckhand", ...words, "notes.md"].join("-"), new Blob([text], { type: "text/markdown;charset=utf-8" }));
}
