import { TemporaryError } from "../../lib/api";
import { useLoad } from "../../lib/hooks";
import type { Page } from "../../wire.gen";
import { useTable } from "../context";

/** The notes, handouts and scenes that this seat may read. It is undefined until they have come. */
export function usePages(): Page[] | undefined {
  const { connection, room, seat } = useTable();
  async function load(): Promise<Page[]> {
    const reply = await connection.ask({ type: "pages" });
    if (reply.refusal) throw new TemporaryError(reply.refusal.reason);
    return reply.pages ?? [];
  }
  return useLoad(load, [connection, room.pages, room.scene, seat.gm]).value;
}
