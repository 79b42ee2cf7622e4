import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { OptionPicker } from "../../ui/Controls";
import { Listed } from "../../ui/Listed";
import { Label } from "../../ui/Words";
import type { Command, EngineSection, Move } from "../../wire.gen";
import { BotSwitch } from "../bots/BotSwitches";
import { useEntries } from "../campaign/JournalDialog";
import { OverrideDialog } from "../campaign/OverrideDialog";
import { TableDialog, useTable } from "../context";
import { Hits, Slots, ZoneRow } from "../felt/cards";
import { Token } from "../felt/Figures";
import { LogRow } from "../log/Log";
import { MoveDialog } from "../play/MoveForm";
import { BinderDialog } from "../story/BinderDialog";
import { MoveList } from "./MoveList";
import { RuleLink } from "./RulesDialog";

/** Where Deckhand is the GM, nobody could answer a proposal. */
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
  const figure = table.figure(id);
  const sheet = useLoad(() => table.line.ask({ type: "sheet", character: id }), [id, table.view]).value?.sheet;
  const moves = sheet?.moves?.filter(({ group }) => group === "sheet") ?? [];

  function start(move: Move) {
    const propose = (command: Command) => table.act({ type: "propose", character: id, command });
    table.open(
      move.proposal ? <MoveDialog move={move} send={propose} button="Ask the GM" /> : <MoveDialog move={move} />,
    );
  }
  return (
    <TableDialog title={figure.name}>
      <div class="row sheet__head">
        <Token figure={figure} />
        <div class="grow">
          <p class="display">{figure.class}</p>
          {figure.slots && <Slots slots={figure.slots} />}
          {figure.counters && <Hits counters={figure.counters} />}
          <p class="pills">
            {figure.status?.map((tag) => (
              <Label key={tag.text} tag={tag} />
            ))}
          </p>
        </div>
      </div>
      <div class="pills">
        <SeatTools id={id} />
        <BotSwitch id={id} />
      </div>
      <div class="zones">{figure.zones?.map((zone) => zone.count > 0 && <ZoneRow key={zone.id} zone={zone} />)}</div>
      {sheet?.sections?.map((section) => (
        <Traits key={section.title} section={section} />
      ))}
      <MoveList moves={table.hasGM ? moves : moves.map(withoutGM)} onPick={start} />
      <div>
        {table.role(id) && !table.seat.gm && (
          <Listed label="Private notes" onClick={() => table.open(<BinderDialog kind="note" />)} />
        )}
        {table.seat.gm && (
          <Listed
            label="Override…"
            hint="Cards, health, conditions"
            onClick={() => table.open(<OverrideDialog about={id} />)}
          />
        )}
      </div>
      {!figure.foe && <Deeds id={id} />}
      <StandingOrders id={id} />
    </TableDialog>
  );
}

export function Traits({ section }: { section: EngineSection }) {
  return (
    <section class="sheet__section">
      <h3 class="eyebrow">{section.title}</h3>
      {section.traits?.map((trait) => (
        <p key={trait.name} class="small">
          <b class="accent">{trait.name}</b> {trait.tag && <Label tag={trait.tag} />} {trait.text}{" "}
          {trait.rule && <RuleLink id={trait.rule} />}
        </p>
      ))}
    </section>
  );
}

export function StandingOrders({ id }: { id: number }) {
  const table = useTable();
  const orders = table.room.orders?.find(({ character }) => character === id);
  if (!orders?.offered.length) return null;
  return (
    <section class="form">
      <h3>Standing orders for {table.figure(id).name}</h3>
      {orders.offered.map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={orders.chosen[option.id]}
          onChange={(value) =>
            table.act({ type: "orders", character: id, orders: { ...orders.chosen, [option.id]: value } })
          }
        />
      ))}
    </section>
  );
}

/** What the GM can do about who plays a character. */
function SeatTools({ id }: { id: number }) {
  const table = useTable();
  const seat = table.seatOf(id);
  if (!table.seat.gm || !seat || !table.figure(id).zones) return null;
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

function Deeds({ id }: { id: number }) {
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
