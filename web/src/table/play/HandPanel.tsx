import { ArrowRight, ChevronRight, MessageCircleQuestion } from "lucide-preact";
import { Chip, classNames, Face, Suit } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { Button, Pill } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { RichText } from "../../ui/RichText";
import { toast } from "../../ui/Toasts";
import { Toolbar } from "../../ui/Toolbar";
import type { CardOption, Zone } from "../../wire.gen";
import { isUnusual, Slots, ZoneCards, ZoneRow } from "../board/cards";
import { HintButton } from "../bots/HintDialog";
import { GM, useTable } from "../context";
import { SheetDialog } from "../menu/SheetDialog";
import { isSendable, moveKey, toggleChoice } from "./draft";
import { Hand } from "./Hand";
import { IdeaDialog } from "./IdeaDialog";
import { MoveDialog } from "./MoveForm";
import { MovePreview } from "./MovePreview";
import { refusalReason } from "./preview";
import { useTurn } from "./turn";

const cardsOf = (zone?: Zone): CardOption[] =>
  zone?.cards?.flatMap(({ card, look, note }) => (card ? [{ card, look, note }] : [])) ?? [];

/** One character's hand, the moves that they can make, and the button that confirms one. */
export function HandPanel({ actor }: { actor: number }) {
  const table = useTable();
  const { move, filled, preview, change, confirm, moves } = useTurn();
  const zones = (actor === GM ? table.role(GM)?.zones : table.character(actor).zones) ?? [];
  const choice = move?.cards;
  const handZone = zones.find(({ id }) => id === (choice ? choice.zone : "hand"));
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

  return (
    <div class={classNames("hand-panel", otherZones.length > 0 && "hand-panel--with-zones")}>
      <div class="row hand-panel__head">
        <CharacterSummary actor={actor} tileZone={tileZone} />
        <HintButton character={actor} />
      </div>
      {otherZones.length > 0 && (
        <div class="zones">
          {otherZones.map((zone) => (
            <ZoneRow key={zone.id} zone={zone} />
          ))}
        </div>
      )}
      <MovePills actor={actor} />
      <Hand
        label={handZone?.label ?? "Cards"}
        options={options ?? cardsOf(handZone)}
        chosen={filled?.cards}
        onPick={choice && ((key) => change({ cards: toggleChoice(filled?.cards ?? [], key, choice.max) }))}
        onIdle={() =>
          toast(moves.some((one) => one.cards) ? "First pick what to do with a card." : "No card is wanted just now.")
        }
        onConfirm={confirm}
        onClear={() => change({ cards: [] })}
      />
      {isWideScreen.value && <MovePreview />}
      <ConfirmButtons />
    </div>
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
        <b>{character.name}</b>{" "}
        <span class="muted">
          {character.class} {character.suit && <Suit suit={character.suit} />}
        </span>
        <Icon of={ChevronRight} />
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

function MovePills({ actor }: { actor: number }) {
  const table = useTable();
  const { moves, move, pickMove } = useTurn();
  const offered = moves.filter((one) => !one.decline);
  const answering = moves.some((one) => one.group === "answer");
  const mayImprovise = table.hasGM && !table.seat.gm && !answering;
  if (!mayImprovise && offered.every((one) => one === move || (!move && one.primary))) return null;
  return (
    <Toolbar label="What you can do" class={classNames("pills moves", !table.view.round && "moves--all")}>
      {offered.map((one) => (
        <Pill
          key={moveKey(one)}
          pressed={one.fields?.length ? undefined : one === move}
          class={isSendable(one) ? undefined : "pill--disabled"}
          title={one.hint}
          onClick={() => (one.fields?.length ? table.openDialog(<MoveDialog move={one} />) : pickMove(one))}
        >
          {one.label}
        </Pill>
      ))}
      {mayImprovise && (
        <Pill class="pill--idea" onClick={() => table.openDialog(<IdeaDialog character={actor} />)}>
          <Icon of={MessageCircleQuestion} />
          Something else…
        </Pill>
      )}
    </Toolbar>
  );
}

function ConfirmButtons() {
  const table = useTable();
  const { moves, move, filled, preview, ready, confirm } = useTurn();
  const declines = moves.filter((one) => one.decline && isSendable(one));
  const usable = !!move && isSendable(move);
  const form = !move && moves.find((one) => one.primary && one.fields?.length);
  if (!usable && !form && declines.length === 0) return null;
  const declineIsOnlyWay = !usable && !form && declines.length === 1;
  const chosen = filled?.command.cards?.map((card, i) => <Chip key={i} card={card} />);
  const words = preview.button && !preview.stale ? <RichText text={preview.button} /> : [move?.label, " ", chosen];
  return (
    <div class="actions">
      {declines.map((one) => (
        <Button
          key={moveKey(one)}
          size="big"
          primary={declineIsOnlyWay && (!move || move.group === "answer")}
          title={one.hint}
          onClick={() => table.play(one.command)}
        >
          {one.label}
        </Button>
      ))}
      {form && (
        <Button primary size="big" onClick={() => table.openDialog(<MoveDialog move={form} />)}>
          {form.label}
        </Button>
      )}
      {usable && (
        <Button primary size="big" disabled={!ready} title={refusalReason(preview)} onClick={confirm}>
          <span>
            {ready && move.refusal?.busy && "Next: "}
            {filled?.missing ?? words}
          </span>
        </Button>
      )}
    </div>
  );
}
