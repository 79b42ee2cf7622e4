import { Card, parseCard, SUITS } from "../../art";
import { countOf } from "../../lib/words";
import { TableDialog, useTable } from "../context";

export function Piles() {
  const table = useTable();
  const { deck, discards = [] } = table.view;
  const top = discards.at(-1);
  return (
    <div class="piles">
      <span class="term">
        <Card card="back" size="m" />
        <span>
          <b>{deck}</b>Deck
        </span>
      </span>
      <button type="button" class="term" onClick={() => table.openDialog(<DiscardsDialog />)}>
        {top ? <Card card={top} size="m" /> : <span class="card card--m card--none" />}
        <span>
          <b>{discards.length}</b>Discards
        </span>
      </button>
    </div>
  );
}

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

export function DiscardsDialog() {
  const { deck, discards = [] } = useTable().view;
  const sorted = discards.toSorted((a, b) => RANKS.indexOf(parseCard(a).rank) - RANKS.indexOf(parseCard(b).rank));
  return (
    <TableDialog title="Discards">
      <p class="muted">
        {countOf(discards.length, "card")} here, {deck} in the deck. They are shuffled back in when the deck runs out.
      </p>
      {SUITS.map((suit) => (
        <div key={suit} class="zone__cards">
          {sorted.map((card, i) => parseCard(card).suit === suit && <Card key={i} card={card} size="s" />)}
        </div>
      ))}
    </TableDialog>
  );
}
