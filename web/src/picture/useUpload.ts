import { useContext, useState } from "preact/hooks";
import { messageOf, request } from "../lib/api";
import { hostKey, ownerKeys, passes } from "../lib/keys";
import { route } from "../lib/route";
import { type Table, TableContext } from "../table/context";
import type { UploadedPicture } from "../wire.gen";

const MAX_MB = 20;

/** A picture goes to the table that is open or being joined, and from any other screen to this browser's library. */
function destination(table?: Table): { path: string; headers: Record<string, string> } {
  const [page, id = "", invite = ""] = route.value;
  if (table)
    return { path: `tables/${table.room.id}/pictures`, headers: { "Deckhand-Secret": table.connection.secret } };
  if (page === "join") return { path: `tables/${id}/pictures`, headers: { "Deckhand-Invite": invite } };
  const [seat] = passes();
  const headers = {
    "Deckhand-Owner": ownerKeys()[0],
    "Deckhand-Host-Key": hostKey(),
    "Deckhand-Table": seat?.table ?? "",
    "Deckhand-Secret": seat?.secret ?? "",
  };
  return { path: "pictures", headers };
}

async function send(file: Blob, table?: Table): Promise<string> {
  if (file.size > MAX_MB << 20)
    throw new Error(`That picture is too large: the limit is ${MAX_MB} MB. Save it smaller.`);
  const { path, headers } = destination(table);
  const response = await request(path, { method: "POST", headers, body: file });
  const uploaded: UploadedPicture = await response.json();
  return uploaded.picture;
}

/** `upload` gives a file's id as a picture, or else nothing, and sets `error`. */
export function useUpload() {
  const table = useContext(TableContext);
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  async function upload(file: Blob): Promise<string | undefined> {
    setState({ busy: true });
    try {
      const id = await send(file, table);
      setState({});
      return id;
    } catch (error) {
      setState({ error: messageOf(error) });
      return undefined;
    }
  }
  return { ...state, upload };
}
