import { useState } from "preact/hooks";
import { load, save } from "../lib/storage";
import { useTable } from "../table/context";
import { Button } from "../ui/Button";
import type { Shown, Spot } from "../wire.gen";
import { usePictureDialogs } from "./lazy";

/** The picture that the host has put on every screen. A player can close it, until the host points again. */
export function ShownPicture() {
  const table = useTable();
  const { id, shown } = table.room;
  const [closedAt, setClosedAt] = useState(() => load("sessionStorage", `shown.${id}`, 0));
  function close() {
    const at = shown?.at ?? 0;
    save("sessionStorage", `shown.${id}`, at);
    setClosedAt(at);
    if (table.seat.host) void table.connection.ask({ type: "show" });
  }
  if (!shown || shown.at === closedAt) return null;
  return <SharedViewer key={shown.picture} shown={shown} onClose={table.seat.display ? undefined : close} />;
}

function SharedViewer({ shown, onClose }: { shown: Shown; onClose?: () => void }) {
  const table = useTable();
  const dialogs = usePictureDialogs();
  const { picture, spot, at } = shown;
  const { host } = table.seat;
  const point = (next: Spot) => table.act({ type: "show", show: { picture, spot: next } });
  const isAsked = !!table.view.answer && table.awaited.length > 0;
  if (!dialogs) return null;
  return (
    <dialogs.Viewer name={picture} spot={spot} pointedAt={at} onPoint={host ? point : undefined} onClose={onClose}>
      {host && (
        <>
          <Button onClick={onClose}>Stop showing</Button>
          <p>Everyone sees this. Tap a spot to point at it.</p>
        </>
      )}
      {isAsked && <p role="status">The table is waiting for you.</p>}
    </dialogs.Viewer>
  );
}
