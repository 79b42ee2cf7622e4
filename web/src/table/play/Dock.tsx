import { ArrowRight, ChevronRight, MessageCircleQuestion } from "lucide-preact";
import { Chip, classes, Face, Suit } from "../../art";
import { wide } from "../../lib/prefs";
import { Button, Pill } from "../../ui/Button";
import { Group } from "../../ui/Group";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import { Words } from "../../ui/Words";
import type { CardOption, Zone } from "../../wire.gen";
import { HintButton } from "../bots/HintDialog";
import { GM, useTable } from "../context";
import { isUnusual, Slots, ZoneCards, ZoneRow } from "../felt/cards";
import { SheetDialog } from "../menu/SheetDialog";
import { choose, moveKey, possible } from "./draft";
import { Hand } from "./Hand";
import { IdeaDialog } from "./IdeaDialog";
import { MoveDialog } from "./MoveForm";
import { Why } from "./Paper";
import { objection } from "./preview";
import { useTurn } from "./turn";

const restingCards = (zone?: Zone): CardOption[] =>
  zone?.cards?.flatMap(({ card, look, note }) => (card ? [{ card, look, note }] : [])) ?? [];

/** One character's cards, what they can do with them, and the gold button. */
export function Dock({ actor }: { actor: number }) {
  const table = useTable();
  const { move, filled, preview, change, confirm, moves } = useTurn();
  const zones = (actor === GM ? table.role(GM)?.zones : table.figure(actor).zones) ?? [];
  const choice = move?.cards;
  const front = zones.find(({ id }) => id === (choice ? choice.zone : "hand"));
  // On a phone the zone that others see on the tile goes beside the name, to leave room for the felt.
  const worn = zones.find((zone) => zone.onTile && zone !== front && !wide.value);
  // Slots already sum up where the other cards are.
  const summed = !wide.value && !!table.figure(actor).slots && front?.id === "hand";
  const aside = zones.filter((zone) => zone !== front && zone !== worn && zone.count > 0 && !summed);
  // A preview's cards carry what depends on the target; why a card is illegal stays with the move.
  const options = choice?.options?.map((option, i) => {
    const previewed = preview.cards?.[i];
    return previewed?.card === option.card && !option.why ? previewed : option;
  });

  return (
    <div class={classes("hand-panel", aside.length > 0 && "hand-panel--with-zones")}>
      <div class="row hand-panel__head">
        <Me actor={actor} worn={worn} />
        <HintButton character={actor} />
      </div>
      {aside.length > 0 && (
        <div class="zones">
          {aside.map((zone) => (
            <ZoneRow key={zone.id} zone={zone} />
          ))}
        </div>
      )}
      <MovePills actor={actor} />
      <Hand
        label={front?.label ?? "Cards"}
        options={options ?? restingCards(front)}
        chosen={filled?.cards}
        onPick={choice && ((key) => change({ cards: choose(filled?.cards ?? [], key, choice.max) }))}
        onIdle={() =>
          toast(moves.some((one) => one.cards) ? "First pick what to do with a card." : "No card is wanted just now.")
        }
        onConfirm={confirm}
        onClear={() => change({ cards: [] })}
      />
      {wide.value && <Why />}
      <Confirm />
    </div>
  );
}

function Me({ actor, worn }: { actor: number; worn?: Zone }) {
  const table = useTable();
  const { preview, ready } = useTurn();
  const me = table.figure(actor);
  const after = ready && !preview.stale && String(preview.slots) !== String(me.slots) ? preview.slots : undefined;
  const notes = [...(me.status?.filter(isUnusual).map(({ text }) => text) ?? []), worn?.note].filter(Boolean);
  return (
    <button
      type="button"
      class="character-summary"
      title="Character sheet"
      onClick={() => table.open(<SheetDialog id={actor} />)}
    >
      <Face who={me.face} />
      <span class="grow">
        <b>{me.name}</b>{" "}
        <span class="muted">
          {me.class} {me.suit && <Suit suit={me.suit} />}
        </span>
        <Icon of={ChevronRight} />
        {notes.length > 0 && <span class="status">{notes.join(" · ")}</span>}
      </span>
      {worn && <ZoneCards zone={worn} />}
      {me.slots && <Slots slots={me.slots} />}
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
    <Group label="What you can do" class={classes("pills moves", !table.view.round && "moves--all")}>
      {offered.map((one) => (
        <Pill
          key={moveKey(one)}
          pressed={one.fields?.length ? undefined : one === move}
          class={possible(one) ? undefined : "pill--disabled"}
          title={one.hint}
          onClick={() => (one.fields?.length ? table.open(<MoveDialog move={one} />) : pickMove(one))}
        >
          {one.label}
        </Pill>
      ))}
      {mayImprovise && (
        <Pill class="pill--idea" onClick={() => table.open(<IdeaDialog character={actor} />)}>
          <Icon of={MessageCircleQuestion} />
          Something else…
        </Pill>
      )}
    </Group>
  );
}

function Confirm() {
  const table = useTable();
  const { moves, move, filled, preview, ready, confirm } = useTurn();
  const declines = moves.filter((one) => one.decline && possible(one));
  const usable = !!move && possible(move);
  const form = !move && moves.find((one) => one.primary && one.fields?.length);
  if (!usable && !form && declines.length === 0) return null;
  const chosen = filled?.command.cards?.map((card, i) => <Chip key={i} card={card} />);
  const words = preview.button && !preview.stale ? <Words text={preview.button} /> : [move?.label, " ", chosen];
  return (
    <div class="actions">
      {declines.map((one) => (
        <Button
          key={moveKey(one)}
          size="big"
          go={!usable && !form && declines.length === 1 && (!move || move.group === "answer")}
          title={one.hint}
          onClick={() => table.play(one.command)}
        >
          {one.label}
        </Button>
      ))}
      {form && (
        <Button go size="big" onClick={() => table.open(<MoveDialog move={form} />)}>
          {form.label}
        </Button>
      )}
      {usable && (
        <Button go size="big" off={!ready} title={objection(preview)} onClick={confirm}>
          <span>
            {ready && move.refusal?.busy && "Next: "}
            {filled?.lacking ?? words}
          </span>
        </Button>
      )}
    </div>
  );
}
