import { Button } from "../../ui/Button";
import type { Move } from "../../wire.gen";
import { GM, useTable } from "../context";
import { RelinkDialog } from "../menu/Invite";
import { playsByPost } from "../menu/StandingOrders";
import { moveKey } from "../play/draft";
import { startMove } from "../play/MoveForm";
import { useTurn } from "../play/turn";

export const isOverrule = (move: Move): boolean => move.command.verb === "overrule";

/** The buttons on the GM's prompt: the next step, overruling a check, and ways past someone who is not answering. */
export function GMPromptActions() {
  const table = useTable();
  const { tab } = useTurn();
  if (!table.seat.gm) return null;
  const next = tab === GM && table.moves(GM, "flow", "time").find((move) => move.primary && !move.refusal);
  const others = (table.view.waiting ?? []).filter((id) => !table.role(id) && !table.isBot(id));
  const slow = others.filter((id) => table.view.answer || others.length === 1 || table.seatOf(id)?.away).slice(0, 3);
  // By post, being away is no sign of trouble.
  const away = playsByPost(table) ? undefined : slow.find((id) => table.seatOf(id)?.away);
  const awaySeat = away === undefined ? undefined : table.seatOf(away);
  const overrules = table.role(GM)?.moves?.filter(isOverrule) ?? [];
  if (!next && slow.length + overrules.length === 0) return null;
  return (
    <div class="actions">
      {next && (
        <Button primary={away === undefined} onClick={() => startMove(table, next)}>
          {next.label}
        </Button>
      )}
      {overrules.map((move) => (
        <Button key={moveKey(move)} size="s" title={move.hint} onClick={() => startMove(table, move)}>
          {move.label}
        </Button>
      ))}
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
      {awaySeat && <Button onClick={() => table.openDialog(<RelinkDialog seat={awaySeat} />)}>Rejoin link</Button>}
    </div>
  );
}
