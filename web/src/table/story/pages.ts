import { Passing } from "../../lib/api";
import { useLoad } from "../../lib/hooks";
import type { Page } from "../../wire.gen";
import { useTable } from "../context";

/** The notes, handouts and scenes that this seat may read. It is undefined until they have come. */
export function usePages(): Page[] | undefined {
  const { line, room, seat } = useTable();
  async function load(): Promise<Page[]> {
    const reply = await line.ask({ type: "pages" });
    if (reply.refusal) throw new Passing(reply.refusal.reason);
    return reply.pages ?? [];
  }
  return useLoad(load, [line, room.pages, room.scene, seat.gm]).value;
}
