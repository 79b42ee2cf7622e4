import { Button } from "../../ui/Button";
import { GM, useTable } from "../context";
import { moveKey } from "../play/draft";
import { MoveDialog, startMove } from "../play/MoveForm";
import { Outcomes } from "../score/Outcomes";
import { ladderOf, SendingLadder } from "./SendingLadder";

/** The GM's answer to a player who wants to try something. */
export function GMAnswer() {
  const table = useTable();
  const moves = table.moves(GM, "answer");
  const main = moves.find(ladderOf);
  return (
    <section aria-label="Your answer">
      <div class="row quick-check__head">
        <b class="grow">{main && "How hard is it?"}</b>
        {main && (
          <Button size="s" onClick={() => table.openDialog(<MoveDialog move={main} />)}>
            Options…
          </Button>
        )}
        {moves.map(
          (move) =>
            move !== main && (
              <Button key={moveKey(move)} size="s" title={move.hint} onClick={() => startMove(table, move)}>
                {move.label}
              </Button>
            ),
        )}
      </div>
      {main && <SendingLadder move={main} draft={{}} />}
      <Outcomes moves={table.moves(GM, "score")} />
    </section>
  );
}
