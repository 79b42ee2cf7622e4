import { Hash } from "lucide-preact";
import { Card, parseCard, RANKS, SUITS } from "../../art";
import { countOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { TableDialog, useTable } from "../context";
import { CountsDialog, mayCorrectCounts } from "../real/CountsDialog";

export function Piles() {
  const table = useTable();
  const { deck, discards = [], unnamedDiscards = 0 } = table.view;
  const top = discards.at(-1) ?? (unnamedDiscards > 0 ? "back" : undefined);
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
          <b>{discards.length + unnamedDiscards}</b>Discards
        </span>
      </button>
    </div>
  );
}

export function DiscardsDialog() {
  const table = useTable();
  const { deck, discards = [], unnamedDiscards = 0 } = table.view;
  const sorted = discards.toSorted((a, b) => RANKS.indexOf(parseCard(a).rank) - RANKS.indexOf(parseCard(b).rank));
  return (
    <TableDialog title="Discards">
      <p class="muted">
        {countOf(discards.length + unnamedDiscards, "card")} here, {deck} in the deck. They are shuffled back in when
        the deck runs out.
      </p>
      {SUITS.map((suit) => (
        <div key={suit} class="zone__cards">
          {sorted.map((card, i) => parseCard(card).suit === suit && <Card key={i} card={card} size="s" />)}
        </div>
      ))}
      {unnamedDiscards > 0 && (
        <p class="row">
          <Card card="back" size="s" />
          {countOf(unnamedDiscards, "card")} that nobody has named
        </p>
      )}
      {mayCorrectCounts(table) && (
        <Button icon={Hash} onClick={() => table.openDialog(<CountsDialog />)}>
          Correct a count
        </Button>
      )}
    </TableDialog>
  );
}
