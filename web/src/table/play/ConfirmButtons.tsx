import { Chip } from "../../art";
import { Button } from "../../ui/Button";
import { RichText } from "../../ui/RichText";
import type { Move } from "../../wire.gen";
import { GM, useTable } from "../context";
import { KeepScorePill, keepsScore, useOutcomes } from "../score/Outcomes";
import { endsTurn, isSendable, moveKey } from "./draft";
import { MoveDialog } from "./MoveForm";
import { refusalReason } from "./preview";
import { useTurn } from "./turn";

/** The gold button, and beside it the ways to pass. */
export function ConfirmButtons() {
  const table = useTable();
  const { moves, move, filled, asked, tab = GM } = useTurn();
  const outcomes = useOutcomes(tab);
  const sendable = moves.filter(isSendable);
  const usable = move && isSendable(move) ? move : undefined;
  // With nothing selected, the gold button is a suggested move that needs no selection, or else the only move.
  const onlyWay = asked && sendable.length === 1 ? sendable[0] : undefined;
  const gold = usable ?? sendable.find(({ primary }) => primary) ?? onlyWay;
  const declines = sendable.filter((one) => one.decline && one !== gold);
  const mustPick = !gold && asked && sendable.length > declines.length;
  const awaitsOutcome = keepsScore() && outcomes.moves.length > 0 && !!usable?.cards?.pad && !filled?.cards.length;
  if (!gold && !mustPick && declines.length === 0) return null;
  return (
    <div class="actions">
      {table.view.answer && outcomes.moves.length > 0 && <KeepScorePill />}
      {declines.map((one) => (
        <Button key={moveKey(one)} size="big" title={one.hint} onClick={() => table.play(one.command)}>
          {one.label}
        </Button>
      ))}
      {usable && !awaitsOutcome && <SelectionButton move={usable} />}
      {awaitsOutcome && (
        <Button primary size="big" disabled>
          Tap what happened
        </Button>
      )}
      {gold && !usable && <SuggestionButton move={gold} />}
      {mustPick && (
        <Button primary size="big" disabled>
          {sendable.some(({ cards }) => cards) ? "Pick a card or a move" : "Pick a move"}
        </Button>
      )}
    </div>
  );
}

/** Plays a move that passes, or opens the form of one that has fields. */
function SuggestionButton({ move }: { move: Move }) {
  const table = useTable();
  const start = () => (move.fields?.length ? table.openDialog(<MoveDialog move={move} />) : table.play(move.command));
  return (
    <Button primary size="big" title={move.hint} onClick={start}>
      {move.label}
    </Button>
  );
}

function SelectionButton({ move }: { move: Move }) {
  const { filled, preview, ready, confirm } = useTurn();
  const chips = filled?.command.cards?.map((card, i) => <Chip key={i} card={card} />);
  const ending = filled && endsTurn(filled.command) && " and end turn";
  const words =
    preview.button && !preview.stale ? <RichText text={preview.button} /> : [move.label, " ", chips, ending];
  return (
    <Button primary size="big" disabled={!ready} title={refusalReason(preview)} onClick={confirm}>
      <span>
        {ready && move.refusal?.busy && "Next: "}
        {filled?.missing ?? words}
      </span>
    </Button>
  );
}
