import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isOfferedAt, noteOfferShown, withdrawOffer } from "../lib/ownerLinkOffer";
import { isWideScreen } from "../lib/screen";
import { IconButton } from "../ui/Icon";
import { OwnerLink } from "../ui/OwnerLink";
import { TableDialog, useTable } from "./context";

/** One line at someone's first table that offers their owner link, until they open or dismiss it. */
export function OwnerLinkOffer() {
  const table = useTable();
  const [offered, setOffered] = useState(() => isOfferedAt(table.room.id));
  // A phone has no line to spare in a fight or a story.
  const hasRoom = isWideScreen.value || (!table.view.round && !table.solo);
  const shown = offered && !!table.seat.owner && hasRoom;
  useEffect(() => {
    if (shown) noteOfferShown();
  }, [shown]);
  function dismiss() {
    withdrawOffer();
    setOffered(false);
  }
  function open() {
    dismiss();
    table.openDialog(<OwnerLinkDialog />);
  }
  if (!shown) return null;
  return (
    <div class="owner-offer row">
      <button type="button" class="grow tiny muted" onClick={open}>
        Keep your <span class="link">owner link</span> somewhere safe.
      </button>
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}

function OwnerLinkDialog() {
  return (
    <TableDialog title="Your owner link">
      <p>It brings back your tables and homebrew on another device, or if this browser forgets them.</p>
      <OwnerLink />
      <p class="small muted">It is also under Settings on the home page.</p>
    </TableDialog>
  );
}
