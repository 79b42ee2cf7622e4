import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { load, save } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { GM, type Table, useTable } from "../context";
import { hasOrders, OrdersDialog, playsByPost } from "../menu/StandingOrders";

const FOR_PLAYER = "Deckhand defends, reacts and plays checks for you.";
const FOR_GM = "Deckhand takes the opponents’ turns, and ends a decided fight.";

const storageKey = ({ room }: Table): string => `postIntro.${room.id}.${room.you}`;

/** Says once, at a table that plays a move a day, what will be done for this seat. */
export function PostIntro({ otherwise }: { otherwise?: ComponentChildren }) {
  const table = useTable();
  const [isRead, setRead] = useState(() => load("localStorage", storageKey(table), false));
  const id = table.seat.gm ? GM : table.roles[0]?.actor;
  if (isRead || id === undefined || !playsByPost(table) || !hasOrders(table, id)) return <>{otherwise}</>;
  function dismiss() {
    save("localStorage", storageKey(table), true);
    setRead(true);
  }
  const change = () => {
    dismiss();
    table.openDialog(<OrdersDialog id={id} />);
  };
  return (
    <div class="inbox-item post-intro" role="note">
      <p>{id === GM ? FOR_GM : FOR_PLAYER}</p>
      <div class="row">
        <Button size="s" quiet onClick={change}>
          Change
        </Button>
        <Button size="s" onClick={dismiss}>
          OK
        </Button>
      </div>
    </div>
  );
}
