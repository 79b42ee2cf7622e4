import { ArrowDownUp } from "lucide-preact";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import { rowName } from "../board/cards";
import { useTable } from "../context";
import { isSendable } from "./draft";
import { useTurn } from "./turn";

/** Says which row a character is in. A tap changes it, or in a fight, where that has a price, selects the move. */
export function RowButton({ actor }: { actor: number }) {
  const table = useTable();
  const { moves, pickMove } = useTurn();
  const { row } = table.character(actor);
  if (!row) return null;
  const move = moves.find((one) => one.command.verb === "row" && isSendable(one));
  function tap() {
    if (!move) toast("You cannot change row just now.");
    else if (table.view.round) pickMove(move);
    else void table.play(move.command);
  }
  return (
    <span class="row-button">
      <Button size="s" quiet icon={ArrowDownUp} title={move?.hint} onClick={tap}>
        {rowName(row)}
      </Button>
    </span>
  );
}
