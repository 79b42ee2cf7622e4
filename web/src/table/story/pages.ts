import { useLoad } from "../../lib/hooks";
import type { Page } from "../../wire.gen";
import { useTable } from "../context";

/** The notes, handouts and scenes that this seat may read. It is undefined until they have come. */
export function usePages(): Page[] | undefined {
  const { line, room, seat } = useTable();
  const load = async () => (await line.ask({ type: "pages" })).pages ?? [];
  return useLoad(load, [line, room.pages, room.scene, seat.gm, String(seat.runs)]).value;
}
