import { Bot } from "lucide-preact";
import { HeroPicker, useHeroChoice } from "../../join/HeroPicker";
import { listOf } from "../../lib/words";
import { Button, SureButton } from "../../ui/Button";
import { TableDialog, useTable } from "../context";
import { isDuel } from "./duel";
import { InviteDialog, RelinkDialog, ReturnInviteDialog } from "./Invite";

export function SeatsDialog() {
  const table = useTable();
  const duel = isDuel(table);
  return (
    <TableDialog title="Who is here">
      <ul>
        {table.room.seats.map((seat) => (
          <li key={seat.id} class="list-item list-item--wrap">
            <span class="grow">
              <b>
                {seat.name} {seat === table.seat && "(you)"} {seat.away && <span class="tag tag--harm">Away</span>}
              </b>
              <small>
                {seat.runs?.length ? `Runs ${listOf(seat.runs.map((id) => table.figure(id).name))}` : "Holds no cards"}
              </small>
            </span>
            <span class="pills">
              {((table.seat.host && !duel) || seat === table.seat) && !seat.display && (
                <Button size="s" onClick={() => table.open(<RelinkDialog seat={seat} />)}>
                  {seat === table.seat ? "Move to another device" : "Rejoin link"}
                </Button>
              )}
              {duel && seat !== table.seat && seat.runs && (table.seat.runs || table.seat.host) && (
                <Button size="s" onClick={() => table.open(<ReturnInviteDialog name={seat.name} />)}>
                  Let them back in
                </Button>
              )}
              {table.seat.gm && !seat.host && !seat.display && (
                <SureButton sure="Really hand over?" onClick={() => table.act({ type: "hand-over", seat: seat.id })}>
                  Make GM
                </SureButton>
              )}
              {seat === table.seat && seat.owner && !seat.host && table.hasGM && (
                <SureButton sure="Really take it?" onClick={() => table.act({ type: "hand-over", seat: seat.id })}>
                  Be the GM again
                </SureButton>
              )}
              {table.seat.host && !seat.host && (
                <SureButton sure="Really remove?" onClick={() => table.act({ type: "remove", seat: seat.id })}>
                  Remove
                </SureButton>
              )}
            </span>
          </li>
        ))}
      </ul>
      {table.seat.host && table.room.seats.length > 1 && (
        <p class="muted small">Private notes stay with whoever wrote them. Removing someone closes theirs for good.</p>
      )}
    </TableDialog>
  );
}

export function HeroDialog({ bot }: { bot?: boolean }) {
  const table = useTable();
  const choice = useHeroChoice(table.data.catalog.classes, table.cast);
  async function add(event: Event) {
    event.preventDefault();
    // In a duel the invite takes this dialog's place.
    if ((await table.act({ type: "hero", hero: choice.hero, on: bot })) && (table.hasGM || table.solo)) table.open();
  }
  return (
    <TableDialog title={bot ? "A hero for the bot" : "A hero for you to play"}>
      <form class="form" onSubmit={add}>
        <HeroPicker choice={choice} />
        <div class="form__foot">
          <Button go size="big">
            {bot ? "Deal the bot in" : "Deal me in"}
          </Button>
        </div>
      </form>
    </TableDialog>
  );
}

/** The second chair of a duel, for a friend or a bot. */
export function DuelInvite() {
  const table = useTable();
  return (
    <InviteDialog>
      <Button icon={Bot} onClick={() => table.open(<HeroDialog bot />)}>
        Play a bot instead
      </Button>
    </InviteDialog>
  );
}
