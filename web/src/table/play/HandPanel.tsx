import { ArrowRight, ChevronRight } from "lucide-preact";
import { classNames, Face, Suit } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { countOf } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import type { CardOption, Zone } from "../../wire.gen";
import { isUnusual, Slots, ZoneCards, ZoneRow } from "../board/cards";
import { HintButton } from "../bots/HintDialog";
import { GM, useTable } from "../context";
import { SheetDialog } from "../menu/SheetDialog";
import { OrdersButton } from "../menu/StandingOrders";
import { CountPad, countMove } from "../real/CountPad";
import { padMove, TurnPad } from "../real/TurnPad";
import { keepsScore, Outcomes, useOutcomes } from "../score/Outcomes";
import { ConfirmButtons } from "./ConfirmButtons";
import { toggleChoice } from "./draft";
import { Hand } from "./Hand";
import { MovePills } from "./MovePills";
import { MovePreview } from "./MovePreview";
import { RowButton } from "./RowButton";
import { useTurn } from "./turn";

const cardsOf = (zone?: Zone): CardOption[] =>
  zone?.cards?.flatMap(({ card, look, note }) => (card ? [{ card, look, note }] : [])) ?? [];

/** One character's hand, the moves that they can make, and the button that confirms one. */
export function HandPanel({ actor }: { actor: number }) {
  const table = useTable();
  const turn = useTurn();
  const { move, filled, preview, change, confirm, moves, pickCard } = turn;
  const outcomes = useOutcomes(actor);
  const zones = (actor === GM ? table.role(GM)?.zones : table.character(actor).zones) ?? [];
  // When the suggestion is to pass, the cards still show what the other answer would do with them.
  const otherAnswer = moves.find((one) => one.group === "answer" && one.cards?.zone === "hand");
  const choice = (move ?? otherAnswer)?.cards;
  const takesCards = !!choice || moves.some((one) => one.cards?.zone === "hand");
  const handZone = zones.find(({ id }) => id === (choice && !choice.pad ? choice.zone : "hand"));
  // On a phone, the zone that others see on the character's tile goes beside the name, to leave room for the board.
  const tileZone = zones.find((zone) => zone.onTile && zone !== handZone && !isWideScreen.value);
  // Slots already sum up where the other cards are.
  const slotsSuffice = !isWideScreen.value && !!table.character(actor).slots && handZone?.id === "hand";
  const otherZones = zones.filter((zone) => zone !== handZone && zone !== tileZone && zone.count > 0 && !slotsSuffice);
  // A preview's cards have odds that depend on the target. Only the move says why a card is illegal, so those cards
  // come from it.
  const options = choice?.options?.map((option, i) => {
    const previewed = preview.cards?.[i];
    return previewed?.card === option.card && !option.why ? previewed : option;
  });
  function pick(key: string) {
    if (move?.cards) change({ cards: toggleChoice(filled?.cards ?? [], key, move.cards.max) });
    else pickCard(key);
  }
  function cardArea() {
    const naming = padMove(turn);
    const counting = countMove(table, turn);
    const cards = options ?? cardsOf(handZone);
    const prefersOutcomes = keepsScore() && !filled?.cards.length;
    if (outcomes.moves.length > 0 && prefersOutcomes) return <Outcomes {...outcomes} />;
    if (naming) return <TurnPad move={naming} />;
    if (counting) return <CountPad move={counting} />;
    if (table.hasRealCards && cards.length === 0) return handZone && <HandCount count={handZone.count} />;
    return (
      <Hand
        label={handZone?.label ?? "Cards"}
        options={cards}
        chosen={filled?.cards}
        mayBeBadged={turn.moves.some((one) => one.cards?.options?.some(({ badge }) => badge))}
        onPick={takesCards ? pick : undefined}
        onIdle={() => toast("No card is wanted just now.")}
        onConfirm={confirm}
        onClear={() => change({ cards: [] })}
      />
    );
  }

  return (
    <div
      class={classNames(
        "hand-panel",
        otherZones.length > 0 && "hand-panel--with-zones",
        table.hasRealCards && "hand-panel--real",
      )}
    >
      <div class="row hand-panel__head">
        <CharacterSummary actor={actor} tileZone={tileZone} />
        <RowButton actor={actor} />
        <OrdersButton id={actor} />
        {!table.hasRealCards && <HintButton character={actor} />}
      </div>
      {otherZones.length > 0 && (
        <div class="zones">
          {otherZones.map((zone) => (
            <ZoneRow key={zone.id} zone={zone} />
          ))}
        </div>
      )}
      <MovePills actor={actor} />
      {cardArea()}
      {isWideScreen.value && <MovePreview />}
      <ConfirmButtons />
    </div>
  );
}

/** A real hand, of which only the number is known. */
function HandCount({ count }: { count: number }) {
  return (
    <p class="real-hand">
      <ZoneCards zone={{ id: "hand", label: "Hand", count }} />
      {countOf(count, "card")} in hand
    </p>
  );
}

function CharacterSummary({ actor, tileZone }: { actor: number; tileZone?: Zone }) {
  const table = useTable();
  const { preview, ready } = useTurn();
  const character = table.character(actor);
  const after =
    ready && !preview.stale && String(preview.slots) !== String(character.slots) ? preview.slots : undefined;
  const notes = [...(character.status?.filter(isUnusual).map(({ text }) => text) ?? []), tileZone?.note].filter(
    Boolean,
  );
  return (
    <button
      type="button"
      class="character-summary"
      title="Character sheet"
      onClick={() => table.openDialog(<SheetDialog id={actor} />)}
    >
      <Face who={character.face} />
      <span class="grow">
        <span>
          <b>{character.name}</b>{" "}
          <span class="muted">
            {character.class} {character.suit && <Suit suit={character.suit} />}
          </span>
          <Icon of={ChevronRight} />
        </span>
        {notes.length > 0 && <span class="status">{notes.join(" · ")}</span>}
      </span>
      {tileZone && <ZoneCards zone={tileZone} />}
      {character.slots && <Slots slots={character.slots} />}
      {after && (
        <>
          <Icon of={ArrowRight} />
          <span class="sr-only">becomes</span>
          <Slots slots={after} />
        </>
      )}
    </button>
  );
}
