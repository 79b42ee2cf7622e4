import { Suit, suitName } from "../../art";
import { useTable } from "../context";

/** The suit that matters to the whole table, in a game that has one. */
export function TableSuit() {
  const { suit, suitLabel } = useTable().view;
  if (!suit) return null;
  return (
    <span key={suit} class="table-suit">
      <Suit suit={suit} coin decorative />
      <span>
        {suitLabel} <b>{suitName(suit)}</b>
      </span>
    </span>
  );
}
