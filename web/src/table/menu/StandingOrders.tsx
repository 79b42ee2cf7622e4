import { ListChecks } from "lucide-preact";
import { IconButton } from "../../ui/Icon";
import type { Option } from "../../wire.gen";
import { GM, type Table, TableDialog, useTable } from "../context";
import { Hand } from "../play/Hand";

/** The order that names the card which is kept for defence. */
const KEEP = "keep";

/** A narrow phone's menu cuts off a longer label, which is then said again beneath it. */
const LONGEST_LABEL = 28;

const ordersOf = (table: Table, id: number) => table.room.orders?.find(({ character }) => character === id);

export const hasOrders = (table: Table, id: number): boolean => !!ordersOf(table, id);

export const playsByPost = (table: Table): boolean => table.room.settings.flow === "post";

export function OrdersDialog({ id }: { id: number }) {
  return (
    <TableDialog title="Standing orders">
      <p class="small muted">These say when to ask you, and what to do unasked.</p>
      <OrderList id={id} />
    </TableDialog>
  );
}

/** By post the orders do much of the playing, so they are one tap away. */
export function OrdersButton({ id }: { id: number }) {
  const table = useTable();
  if (!playsByPost(table) || !hasOrders(table, id)) return null;
  const open = () => table.openDialog(<OrdersDialog id={id} />);
  return <IconButton icon={ListChecks} label="Standing orders" onClick={open} />;
}

/** The orders as a section of a character's sheet. */
export function StandingOrders({ id }: { id: number }) {
  const table = useTable();
  if (!hasOrders(table, id)) return null;
  return (
    <section class="form">
      <h3>Standing orders for {id === GM ? "the GM" : table.character(id).name}</h3>
      <OrderList id={id} />
    </section>
  );
}

function OrderList({ id }: { id: number }) {
  const table = useTable();
  const orders = ordersOf(table, id);
  if (!orders) return null;
  const set = (order: string, value: string) =>
    table.act({ type: "orders", character: id, orders: { [order]: value } });
  return (
    <div class="form orders">
      <KeptCard id={id} kept={orders.chosen[KEEP]} onChange={(value) => set(KEEP, value)} />
      {orders.offered
        .filter((order) => order.id !== KEEP && order.choices.length > 1)
        .map((order) => (
          <OrderMenu
            key={order.id}
            order={order}
            value={orders.chosen[order.id]}
            onChange={(value) => set(order.id, value)}
          />
        ))}
    </div>
  );
}

interface OrderMenuProps {
  order: Option;
  value?: string;
  onChange: (value: string) => void;
}

function OrderMenu({ order, value, onChange }: OrderMenuProps) {
  const { label = "", hint } = order.choices.find((choice) => choice.value === value) ?? {};
  const words = [label.length > LONGEST_LABEL && `${label}.`, hint].filter(Boolean).join(" ");
  return (
    <label class="labelled">
      <span>{order.label}</span>
      <select
        class="field"
        aria-label={order.label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {order.choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      {words && <small class="muted">{words}</small>}
    </label>
  );
}

interface KeptCardProps {
  id: number;
  kept?: string;
  onChange: (value: string) => void;
}

/** A tap on a card keeps it for defence, and a second tap lets it go. */
function KeptCard({ id, kept, onChange }: KeptCardProps) {
  const table = useTable();
  const { zones } = table.character(id);
  const hand = zones?.find((zone) => zone.id === "hand")?.cards ?? [];
  const options = hand.flatMap(({ card, look }) => (card ? [{ card, look }] : []));
  const isOpponent = table.character(id).foe;
  if (options.length === 0 || isOpponent || table.hasRealCards) return null;
  function pick(key: string) {
    const [card = ""] = key.split("/");
    onChange(card === kept ? "none" : card);
  }
  return (
    <div class="labelled orders__keep">
      <span>Keep a card for defence</span>
      <Hand label="Keep a card for defence" options={options} chosen={[`${kept}/0`]} onPick={pick} />
      <small class="muted">Tap one. You defend with it, and nothing else spends it while another card will do.</small>
    </div>
  );
}
