import { ChevronDown, ChevronRight, Feather } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Chip, classNames } from "../../art";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Toolbar } from "../../ui/Toolbar";
import type { Move } from "../../wire.gen";
import { isVisitDone } from "../away/visit";
import { GM, type Table, useTable } from "../context";
import { GMControls } from "../gm/GMControls";
import { PostDialog } from "../story/PostDialog";
import { useHasMore } from "../story/useHasMore";
import { isSendable, moveKey } from "./draft";
import { HandPanel } from "./HandPanel";
import { startMove } from "./MoveForm";

const isOwnStoryGM = (table: Table, actor: number): boolean => actor === GM && table.solo === "journal";

/** Whether the story has controls of its own for a character or the GM, in place of the usual ones. */
export function hasStoryControls(table: Table, actor: number): boolean {
  if (table.view.answer || table.view.round) return false;
  return table.moves(actor, "choice").length > 0 || isOwnStoryGM(table, actor);
}

/** The story's controls, and a button that switches between them and the usual ones. */
export function StoryControls({ actor }: { actor: number }) {
  const table = useTable();
  const choices = table.moves(actor, "choice");
  // Before a fight a hero may be advised to heal or pray first, which is done with the hand.
  const isPreparing = table.moves(actor, "action").some(({ primary }) => primary);
  const moment = `${choices[0]?.command.decision}/${isPreparing}`;
  const [switchedAt, setSwitchedAt] = useState<string>();
  const isSwitched = switchedAt === moment;
  const toggle = () => setSwitchedAt(isSwitched ? undefined : moment);

  if (isSwitched !== isPreparing)
    return (
      <>
        {actor === GM ? <GMControls /> : <HandPanel actor={actor} />}
        <Button quiet size="s" onClick={toggle}>
          {choices.length > 0 ? "Back to the choices" : "Back to the story"}
        </Button>
      </>
    );
  return (
    <>
      {choices.length > 0 ? <StoryChoices moves={choices} /> : <PostButton />}
      {actor === GM ? (
        <Button quiet size="s" onClick={toggle}>
          {isOwnStoryGM(table, actor) ? "Checks and fights" : "My own tools"}
        </Button>
      ) : (
        <HandButton actor={actor} onClick={toggle} />
      )}
    </>
  );
}

function PostButton() {
  const table = useTable();
  return (
    <div class="actions own-story">
      <Button primary size="big" icon={Feather} onClick={() => table.openDialog(<PostDialog />)}>
        Add to the story
      </Button>
    </div>
  );
}

/** A hero's hand in one line, since a choice may rest on it. It opens the whole hand panel. */
function HandButton({ actor, onClick }: { actor: number; onClick: () => void }) {
  const { zones } = useTable().character(actor);
  const cards = zones?.find(({ id }) => id === "hand")?.cards ?? [];
  return (
    <button type="button" class="btn btn--quiet btn--s hand-line" onClick={onClick}>
      <span class="sr-only">My cards and powers</span>
      <span class="hand-line__cards">{cards.map(({ card }, i) => card && <Chip key={i} card={card} />)}</span>
      <span aria-hidden="true">Powers</span>
      <Icon of={ChevronRight} />
    </button>
  );
}

/** The ways that the story can go on. Each takes one tap. The obvious one, if any, stays in view below the others. */
function StoryChoices({ moves }: { moves: Move[] }) {
  const isDone = isVisitDone(useTable());
  const obvious = moves.find(({ primary, dilemma }) => (primary && !dilemma) || moves.length === 1);
  const others = moves.filter((move) => move !== obvious);
  return (
    <Toolbar label="Choices" class="choices">
      {others.length > 0 && <ChoiceList key={moves[0]?.command.decision} moves={others} areExtras={!!obvious} />}
      {obvious && <Choice key={moveKey(obvious)} move={obvious} gold={!isDone} />}
    </Toolbar>
  );
}

function ChoiceList({ moves, areExtras }: { moves: Move[]; areExtras: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const hasMore = useHasMore(box);
  return (
    <div class="choices__scroller">
      <div ref={box} class={classNames("choices__list", areExtras && "choices__list--extras")}>
        {moves.map((move) => (
          <Choice key={moveKey(move)} move={move} />
        ))}
      </div>
      {hasMore && (
        <span class="choices__more" aria-hidden="true">
          More choices <Icon of={ChevronDown} />
        </span>
      )}
    </div>
  );
}

function Choice({ move, gold }: { move: Move; gold?: boolean }) {
  const table = useTable();
  const { label, odds } = move;
  const canSend = isSendable(move);
  return (
    <button
      type="button"
      class={classNames("btn choice", gold && "btn--primary")}
      aria-disabled={!canSend || undefined}
      title={move.hint}
      onClick={canSend ? () => startMove(table, move) : undefined}
    >
      <span class="grow">
        {label}
        <small>{canSend ? move.hint : move.refusal?.reason}</small>
      </span>
      {odds && <span class={`tag tag--${odds.tone} choice__odds`}>{odds.text}</span>}
    </button>
  );
}
