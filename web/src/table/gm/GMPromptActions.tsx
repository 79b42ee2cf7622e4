import { Button } from "../../ui/Button";
import { GM, useTable } from "../context";
import { RelinkDialog } from "../menu/Invite";
import { startMove } from "../play/MoveForm";
import { useTurn } from "../play/turn";

/** The buttons on the GM's prompt: the natural next step, and ways to get past someone who is not answering. */
export function GMPromptActions() {
  const table = useTable();
  const { tab } = useTurn();
  if (!table.seat.gm) return null;
  const next = tab === GM && table.moves(GM, "flow", "time").find((move) => move.primary && !move.refusal);
  const others = (table.view.waiting ?? []).filter((id) => !table.role(id) && !table.isBot(id));
  const slow = others.filter((id) => table.view.answer || others.length === 1 || table.seatOf(id)?.away).slice(0, 3);
  const away = slow.find((id) => table.seatOf(id)?.away);
  const awaySeat = away === undefined ? undefined : table.seatOf(away);
  if (!next && slow.length === 0) return null;
  return (
    <div class="actions">
      {next && (
        <Button primary={away === undefined} onClick={() => startMove(table, next)}>
          {next.label}
        </Button>
      )}
      {slow.map((character) => (
        <Button
          key={character}
          primary={character === away}
          title="Makes a cautious choice for them. You do not see their hand."
          onClick={() => table.act({ type: "answer-for", character })}
        >
          Answer for {table.character(character).name}
        </Button>
      ))}
      {awaySeat && (
        <>
          <Button onClick={() => table.act({ type: "autoplay", character: away, on: true })}>
            Autoplay until back
          </Button>
          <Button onClick={() => table.openDialog(<RelinkDialog seat={awaySeat} />)}>Rejoin link</Button>
        </>
      )}
    </div>
  );
}
