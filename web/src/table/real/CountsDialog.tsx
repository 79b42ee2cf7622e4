import { Minus, Plus } from "lucide-preact";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import type { Move } from "../../wire.gen";
import { GM, type Table, TableDialog, useTable } from "../context";
import { MoveDialog } from "../play/MoveForm";

export const mayCorrectCounts = ({ hasRealCards, seat, hasGM }: Table): boolean =>
  hasRealCards && (!!seat.gm || (!!seat.host && !hasGM));

const pileKey = ({ command }: Move): string => `${command.targets}/${command.name}`;

/** The move that recounts each pile. With no GM every sheet lists the deck, so each pile is kept once. */
async function loadRecounts({ connection, characters }: Table): Promise<Move[]> {
  const holders = [GM, ...characters.filter(({ zones }) => zones?.length).map(({ id }) => id)];
  const replies = await Promise.all(holders.map((id) => connection.ask({ type: "sheet", character: id, brief: true })));
  const moves = replies.flatMap(({ sheet }) => sheet?.moves ?? []).filter(({ command }) => command.verb === "count");
  return [...new Map(moves.map((move) => [pileKey(move), move])).values()];
}

/** Every pile of real cards whose size Deckhand keeps, with a way to put each right. */
export function CountsDialog() {
  const table = useTable();
  const recounts = useLoad(() => loadRecounts(table), [table.room.version]).value;
  return (
    <TableDialog title="Correct a count">
      <p class="muted small">Say how many cards are really there. The difference comes from the deck, or goes back.</p>
      {recounts?.length === 0 && <p>Name the card that is being asked for first.</p>}
      <ul class="recounts">
        {recounts?.map((move) => (
          <Recount key={pileKey(move)} move={move} />
        ))}
      </ul>
    </TableDialog>
  );
}

function Recount({ move }: { move: Move }) {
  const table = useTable();
  const count = Number(move.fields?.[0]?.default ?? 0);
  const [holder] = move.command.targets ?? [];
  const pile = move.label.replace(/^Recount: /, "");
  const label = holder ? `${table.character(holder).name}: ${pile}` : pile;
  const setCount = (number: number) => table.play({ ...move.command, number });
  return (
    <li class="row">
      <span class="grow">{label}</span>
      <IconButton raised icon={Minus} label={`${label}, one fewer`} onClick={() => setCount(count - 1)} />
      <Button quiet title="Type the number" onClick={() => table.openDialog(<MoveDialog move={move} />)}>
        {count}
      </Button>
      <IconButton raised icon={Plus} label={`${label}, one more`} onClick={() => setCount(count + 1)} />
    </li>
  );
}
