import { OptionPicker } from "../../ui/Controls";
import { useTable } from "../context";

export function StandingOrders({ id }: { id: number }) {
  const table = useTable();
  const orders = table.room.orders?.find(({ character }) => character === id);
  if (!orders?.offered.length) return null;
  return (
    <section class="form">
      <h3>Standing orders for {table.character(id).name}</h3>
      {orders.offered.map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={orders.chosen[option.id]}
          onChange={(value) => table.act({ type: "orders", character: id, orders: { [option.id]: value } })}
        />
      ))}
    </section>
  );
}
