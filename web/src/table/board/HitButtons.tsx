import { HeartMinus, Minus, Plus } from "lucide-preact";
import { isWideScreen } from "../../lib/screen";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import type { CharacterView, Counters } from "../../wire.gen";
import { GM, isDuel, type Table, TableDialog, useTable } from "../context";
import { CounterPips, isTurnedUp, visibleCards } from "./cards";
import { TAP_SIZE, WIDEST_BUTTONS } from "./tileLayout";

/** About how wide one pip is with its gap, in pixels. */
const PIP_WIDTH = 15;

/** A monster's hits, or an opponent's health cards that are still face down. Anyone else has neither. */
function healthOf({ counters, zones }: CharacterView): Counters | undefined {
  const zone = zones?.find(({ onTile }) => onTile);
  if (!zone) return counters;
  return { left: visibleCards(zone).filter((shown) => !isTurnedUp(shown)).length, of: zone.count };
}

/** Whether this seat changes a character's health with a tap: the GM does, or with real cards and no GM the host. */
export function hasHitButtons(table: Table, character: CharacterView): boolean {
  const isHostWithRealCards = table.hasRealCards && !!table.seat.host && !table.hasGM;
  const mayOverride = !!table.role(GM) || isHostWithRealCards;
  const isOpponent = isDuel(table) ? !!table.view.round : !!character.foe;
  return mayOverride && isOpponent && !character.out && !!healthOf(character);
}

/** An opponent's health as buttons: a tap on what is left takes one off, and on what is lost puts one back. */
export function HitButtons({ character, width }: { character: CharacterView; width: number }) {
  const table = useTable();
  const { id, name, counters } = character;
  const { left, of } = healthOf(character) ?? { left: 0, of: 0 };
  const hasRoomForLost = width >= 2 * TAP_SIZE;
  const pipsWidth = hasRoomForLost ? width - TAP_SIZE : width;
  const fitsAsPips = hasRoomForLost && of <= 6 && of * PIP_WIDTH < pipsWidth;
  const state = counters ? `${left} of ${of} left` : `${left} of ${of} health cards face down`;
  const change = (verb: string) => table.play({ actor: GM, verb, targets: [id], args: { unnamed: "true" } });

  async function takeOff() {
    const taken = await change("hurt");
    const hasUndoInSight = isWideScreen.value && table.seat.gm;
    if (taken && !hasUndoInSight) offerUndo(table, name);
  }
  return (
    <span class="hit-buttons">
      <button
        type="button"
        aria-label={`Take a hit off ${name}: ${state}`}
        title={`Take a hit off ${name}`}
        onClick={takeOff}
      >
        {left === 0 && <Icon of={Minus} />}
        {left > 0 && <CounterPips counters={{ left, of: fitsAsPips ? left : of }} asNumber={!fitsAsPips} />}
      </button>
      {hasRoomForLost && (
        <button
          type="button"
          class="hit-buttons__lost"
          aria-label={`Give a hit back to ${name}`}
          aria-disabled={left === of || undefined}
          title={`Give a hit back to ${name}`}
          onClick={() => left < of && change("cure")}
        >
          {left < of ? <i class="counter counter--gone" /> : <Icon of={Plus} />}
          {of - left > 1 && of - left}
        </button>
      )}
    </span>
  );
}

/** Stands in for the buttons in a row that is too crowded for them, and opens them as a list. */
export function HitsListButton() {
  const table = useTable();
  return (
    <div class="tile-place">
      <button type="button" class="tile" onClick={() => table.openDialog(<HitsList />)}>
        <Icon of={HeartMinus} />
        Hits
      </button>
    </div>
  );
}

function HitsList() {
  const table = useTable();
  const standing = table.characters.filter((character) => hasHitButtons(table, character));
  return (
    <TableDialog title="Take off hits">
      <div class="hits-list">
        {standing.map((character) => (
          <div key={character.id} class="row">
            <b class="grow">{character.name}</b>
            <HitButtons character={character} width={WIDEST_BUTTONS} />
          </div>
        ))}
      </div>
    </TableDialog>
  );
}

/** A last hit takes its buttons away, and a small tile has none for lost hits, so the way back is offered here. */
function offerUndo(table: Table, name: string): void {
  const point = table.connection.update.value?.room.undo;
  async function undo() {
    const isStillLatest = table.connection.update.value?.room.undo?.version === point?.version;
    if (!isStillLatest) return toast("Play has moved on. Use Undo in the menu.");
    const undone = await table.act({ type: "undo", version: point?.version });
    if (undone && !point?.request) toast(`${name} has the hit back.`);
  }
  toast(
    <>
      {`${name} takes a hit.`}
      {point?.steps === 1 && (
        <button type="button" class="toast__action" onClick={undo}>
          Put it back
        </button>
      )}
    </>,
  );
}
