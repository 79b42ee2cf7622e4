import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { ListItem } from "../../ui/ListItem";
import { TagLabel } from "../../ui/TagLabel";
import type { Command, Move } from "../../wire.gen";
import { CounterPips, Slots, ZoneRow } from "../board/cards";
import { Token } from "../board/Token";
import { BotSwitch } from "../bots/BotSwitches";
import { TableDialog, useTable } from "../context";
import { OverrideDialog } from "../gm/OverrideDialog";
import { LogRow } from "../log/LogRow";
import { useEntries } from "../log/useEntries";
import { MoveDialog } from "../play/MoveForm";
import { BinderDialog } from "../story/BinderDialog";
import { MoveList } from "./MoveList";
import { SheetSection } from "./SheetSection";
import { StandingOrders } from "./StandingOrders";

/** Disables a move that needs approval, for a table with no GM to give it. */
function withoutGM(move: Move): Move {
  if (!move.proposal) return move;
  const reason = ["sit-out", "return", "retire"].includes(move.command.verb)
    ? "With no GM to ask, this waits until the fight is over."
    : "This table has no GM to ask.";
  return { ...move, refusal: { reason } };
}

/** Everything about one character, and the rarer things that can be done with them. */
export function SheetDialog({ id }: { id: number }) {
  const table = useTable();
  const character = table.character(id);
  const sheet = useLoad(() => table.connection.ask({ type: "sheet", character: id, brief: true }), [id, table.view])
    .value?.sheet;
  const moves = sheet?.moves?.filter(({ group }) => group === "sheet") ?? [];

  function start(move: Move) {
    const propose = (command: Command) => table.act({ type: "propose", character: id, command });
    table.openDialog(
      move.proposal ? <MoveDialog move={move} send={propose} button="Ask the GM" /> : <MoveDialog move={move} />,
    );
  }
  return (
    <TableDialog title={character.name}>
      <div class="row sheet__head">
        <Token character={character} />
        <div class="grow">
          <p class="display">{character.class}</p>
          {character.slots && <Slots slots={character.slots} />}
          {character.counters && <CounterPips counters={character.counters} />}
          <p class="pills">
            {character.status?.map((tag) => (
              <TagLabel key={tag.text} tag={tag} />
            ))}
          </p>
        </div>
      </div>
      <div class="pills">
        <SeatTools id={id} />
        <BotSwitch id={id} />
      </div>
      <div class="zones">{character.zones?.map((zone) => zone.count > 0 && <ZoneRow key={zone.id} zone={zone} />)}</div>
      {sheet?.sections?.map((section) => (
        <SheetSection key={section.title} section={section} />
      ))}
      <MoveList moves={table.hasGM ? moves : moves.map(withoutGM)} onPick={start} />
      <div>
        {table.role(id) && !table.seat.gm && (
          <ListItem label="Private notes" onClick={() => table.openDialog(<BinderDialog kind="note" />)} />
        )}
        {table.seat.gm && (
          <ListItem
            label="Override…"
            hint="Cards, health, conditions"
            onClick={() => table.openDialog(<OverrideDialog about={id} />)}
          />
        )}
      </div>
      {!character.foe && <CharacterHistory id={id} />}
      <StandingOrders id={id} />
    </TableDialog>
  );
}

/** What the GM can do about who plays a character. */
function SeatTools({ id }: { id: number }) {
  const table = useTable();
  const seat = table.seatOf(id);
  if (!table.seat.gm || !seat || !table.character(id).zones) return null;
  const assign = (to: string) => table.act({ type: "assign", character: id, seat: to });
  const automatic = !!seat.autoplay?.includes(id);
  return (
    <>
      {!seat.gm && table.view.waiting?.includes(id) && (
        <Button size="s" onClick={() => table.act({ type: "answer-for", character: id })}>
          Answer for them
        </Button>
      )}
      {!seat.gm && (
        <Button size="s" onClick={() => table.act({ type: "autoplay", character: id, on: !automatic })}>
          {automatic ? "Stop autoplay" : "Autoplay"}
        </Button>
      )}
      {table.room.seats.map(
        (other) =>
          other !== seat &&
          !other.display && (
            <Button key={other.id} size="s" onClick={() => assign(other.id)}>
              {other.gm ? "Take over (you see the hand)" : `Hand to ${other.name}`}
            </Button>
          ),
      )}
    </>
  );
}

function CharacterHistory({ id }: { id: number }) {
  const { entries, more } = useEntries({ type: "search", character: id });
  if (!entries?.length) return null;
  return (
    <details class="journal">
      <summary>History</summary>
      {more && (
        <Button quiet size="s" onClick={more}>
          Show earlier
        </Button>
      )}
      {entries.map((entry) => (
        <LogRow key={entry.seq} entry={{ ...entry, lines: undefined, rules: undefined }} />
      ))}
    </details>
  );
}
