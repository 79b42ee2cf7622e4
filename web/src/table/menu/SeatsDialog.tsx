import { listOf } from "../../lib/words";
import { Button, ConfirmButton } from "../../ui/Button";
import type { Seat } from "../../wire.gen";
import { isDuel, TableDialog, useTable } from "../context";
import { mayCoverForOthers } from "./AbsentPlayers";
import { RelinkDialog, ReturnInviteDialog } from "./Invite";

export function SeatsDialog() {
  const table = useTable();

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
                {seat.runs?.length
                  ? `Runs ${listOf(seat.runs.map((id) => table.character(id).name))}`
                  : "Holds no cards"}
              </small>
            </span>
            <SeatActions seat={seat} />
          </li>
        ))}
      </ul>
      {table.seat.host && table.room.seats.length > 1 && (
        <p class="muted small">Private notes stay with whoever wrote them. Removing someone closes theirs for good.</p>
      )}
    </TableDialog>
  );
}

/** What this seat may do about another, or about itself. */
function SeatActions({ seat }: { seat: Seat }) {
  const table = useTable();
  const me = table.seat;
  const isMe = seat === me;
  const duel = isDuel(table);
  const mayRelink = (isMe || (me.host && !duel)) && !seat.display;
  const isDuellist = duel && !isMe && seat.runs;
  const mayReadmit = isDuellist && (me.runs || me.host);
  const mayHandOver = me.gm && !seat.host && !seat.display;
  const mayTakeBack = isMe && seat.owner && !seat.host && table.hasGM;
  const mayCover = seat.away && !seat.gm && mayCoverForOthers(table);
  const uncovered = (mayCover && seat.runs?.filter((id) => !table.isBot(id))) || [];
  const handOver = () => table.act({ type: "hand-over", seat: seat.id });
  return (
    <span class="pills">
      {uncovered.map((id) => (
        <Button key={id} size="s" onClick={() => table.act({ type: "bot", character: id, on: true })}>
          Let a bot play {table.character(id).name}
        </Button>
      ))}
      {mayRelink && (
        <Button size="s" onClick={() => table.openDialog(<RelinkDialog seat={seat} />)}>
          {isMe ? "Move to another device" : "Rejoin link"}
        </Button>
      )}
      {mayReadmit && (
        <Button size="s" onClick={() => table.openDialog(<ReturnInviteDialog name={seat.name} />)}>
          Let them back in
        </Button>
      )}
      {mayHandOver && (
        <ConfirmButton question="Really hand over?" onClick={handOver}>
          Make GM
        </ConfirmButton>
      )}
      {mayTakeBack && (
        <ConfirmButton question="Really take it?" onClick={handOver}>
          Be the GM again
        </ConfirmButton>
      )}
      {me.host && !seat.host && (
        <ConfirmButton question="Really remove?" onClick={() => table.act({ type: "remove", seat: seat.id })}>
          Remove
        </ConfirmButton>
      )}
    </span>
  );
}
