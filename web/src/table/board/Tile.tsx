import { classNames } from "../../art";
import type { CharacterView } from "../../wire.gen";
import { GM, useTable } from "../context";
import { SheetDialog } from "../menu/SheetDialog";
import { toggleChoice } from "../play/draft";
import { moveAgainst, useTurn } from "../play/turn";
import { CounterPips, isTurnedUp, isUnusual, rowName, Slots, TileZone, visibleCards } from "./cards";
import { Token } from "./Token";

interface TileProps {
  character: CharacterView;
  /** There is room only for a portrait and a number. */
  brief?: boolean;
  /** The name may be cut short, so the number at its end goes on the portrait. */
  numbered?: boolean;
  /** There is room for reminders, besides the states that change a decision. */
  roomy?: boolean;
  /** The tile's place does not show which row the character is in. */
  withRow?: boolean;
  /** Buttons next to the tile show what health is left. */
  besideButtons?: boolean;
}

/** A character on the felt. A tap picks them as the target if they can be one, and otherwise opens their sheet. */
export function Tile({ character, brief, numbered, roomy, withRow, besideButtons }: TileProps) {
  const table = useTable();
  const turn = useTurn();
  const { move, filled, change } = turn;
  const { id, name, foe, out } = character;
  const choice = move?.targets?.options?.includes(id) ? move.targets : undefined;
  const picked = !!choice && !!filled?.targets.includes(id);
  const bot = table.isBot(id);
  const away = !bot && !foe && table.seatOf(id)?.away;
  const active = foe ? character.involved : table.view.waiting?.includes(id);
  const status = character.status?.filter((tag) => roomy || out || isUnusual(tag)) ?? [];

  function tap() {
    const isOnlyTarget = picked && choice?.max === 1;
    const otherMove = choice ? undefined : moveAgainst(table, turn, id);
    if (choice && !isOnlyTarget) change({ targets: toggleChoice(filled?.targets ?? [], id, choice.max) });
    else if (otherMove) turn.pickMove(otherMove, { targets: [id] });
    else if (id !== GM) table.openDialog(<SheetDialog id={id} />);
  }
  return (
    <button
      type="button"
      class={classNames("tile", foe && "tile--foe", active && "tile--active", away && "tile--away", out && "tile--out")}
      title={name}
      data-character={id}
      aria-pressed={choice ? picked : undefined}
      onClick={tap}
    >
      <Token character={character} picked={picked} numbered={numbered} />
      <b class="tile__name">{name}</b>
      <span class={classNames("tile__health", besideButtons && "tile__health--on-buttons")}>
        {brief ? <HealthLeft character={character} /> : <Health character={character} />}
      </span>
      <span class="status">
        {away && <span class="status--harm">Away</span>}
        {withRow && character.row && !out && <span>{rowName(character.row)}</span>}
        {status.map(({ text, tone }) => (
          <span key={text} class={tone && `status--${tone}`}>
            {text}
          </span>
        ))}
        {bot && !foe && <span class={roomy ? undefined : "sr-only"}>Bot</span>}
      </span>
    </button>
  );
}

function Health({ character: { counters, slots, zones = [] } }: { character: CharacterView }) {
  if (counters) return <CounterPips counters={counters} />;
  if (slots) return <Slots slots={slots} />;
  const hand = zones.find(({ id }) => id === "hand");
  return (
    <>
      {zones.map((zone) => zone.onTile && zone.count > 0 && <TileZone key={zone.id} zone={zone} />)}
      {hand && (
        <span class="hand-count" role="img" aria-label={`${hand.count} in hand`} title={`${hand.count} in hand`}>
          <i class="slot" />
          {hand.count}
        </span>
      )}
    </>
  );
}

/** A character's health as one number: their hits, their slots without damage, or their face-down health cards. */
function HealthLeft({ character: { counters, slots, zones } }: { character: CharacterView }) {
  const health = zones?.find(({ onTile }) => onTile);
  const whole =
    slots?.map((slot) => slot !== "damage") ?? (health && visibleCards(health).map((shown) => !isTurnedUp(shown)));
  const count = counters ?? (whole && { left: whole.filter(Boolean).length, of: whole.length });
  return count ? <CounterPips counters={count} asNumber /> : null;
}
