import { MessageCircleQuestion, Repeat } from "lucide-preact";
import { Fragment } from "preact";
import { classNames } from "../../art";
import { Pill } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import { Toolbar } from "../../ui/Toolbar";
import type { OrderOffer } from "../../wire.gen";
import { useTable } from "../context";
import { KeepScorePill, useOutcomes } from "../score/Outcomes";
import { endsTurn, isSendable, moveKey } from "./draft";
import { IdeaDialog } from "./IdeaDialog";
import { MoveDialog } from "./MoveForm";
import { hasQueuedMove } from "./QueuedMoves";
import { useTurn } from "./turn";

/** The row of moves to choose from. It is left out when the gold button is the only one. */
export function MovePills({ actor }: { actor: number }) {
  const table = useTable();
  const { moves, move, pickMove } = useTurn();
  const outcomes = useOutcomes(actor);
  const mayKeepScore = outcomes.moves.length > 0 && !table.view.answer;
  const offered = moves.filter((one) => !one.decline);
  const answering = moves.some((one) => one.group === "answer");
  const mayImprovise = table.hasGM && !table.seat.gm && !answering && !hasQueuedMove(table, actor);
  const always = table.role(actor)?.prompt?.always;
  const hasOtherMove = offered.some((one) => one !== move && (move || !one.primary));
  const showsMoves = hasOtherMove || mayImprovise || (!!move && endsTurn(move.command));
  if (!showsMoves && !always && !mayKeepScore) return null;
  return (
    <Toolbar label="What you can do" class={classNames("pills moves", !table.view.round && "moves--all")}>
      {mayKeepScore && <KeepScorePill />}
      {showsMoves &&
        offered.map((one) => (
          <Fragment key={moveKey(one)}>
            <Pill
              pressed={one.fields?.length ? undefined : one === move}
              class={isSendable(one) ? undefined : "pill--disabled"}
              title={one.hint}
              onClick={() => (one.fields?.length ? table.openDialog(<MoveDialog move={one} />) : pickMove(one))}
            >
              {one.label}
            </Pill>
            {one === move && endsTurn(one.command) && <EndTurnPill />}
          </Fragment>
        ))}
      {always && <AlwaysPill actor={actor} offer={always} />}
      {mayImprovise && (
        <Pill class="pill--idea" onClick={() => table.openDialog(<IdeaDialog character={actor} />)}>
          <Icon of={MessageCircleQuestion} />
          Something else…
        </Pill>
      )}
    </Toolbar>
  );
}

/** Switches whether the selected move ends the turn. */
function EndTurnPill() {
  const { filled, change } = useTurn();
  const keepsTurn = !!filled && !endsTurn(filled.command);
  return (
    <Pill class="pill--idea" onClick={() => change({ keepsTurn: !keepsTurn })}>
      {keepsTurn ? "End my turn too" : "Keep my other action"}
    </Pill>
  );
}

/** Sets the standing order that answers this question, now and from now on. */
function AlwaysPill({ actor, offer }: { actor: number; offer: OrderOffer }) {
  const table = useTable();
  async function setOrder() {
    const done = await table.act({ type: "orders", character: actor, orders: { [offer.order]: offer.value } });
    if (done) toast("To be asked again, choose “Standing orders” in the menu.");
  }
  return (
    <Pill class="pill--idea" onClick={setOrder}>
      <Icon of={Repeat} />
      {offer.label}
    </Pill>
  );
}
