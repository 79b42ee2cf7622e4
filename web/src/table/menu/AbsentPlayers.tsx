import { Bot } from "lucide-preact";
import { Button } from "../../ui/Button";
import { GM, type Table, useTable } from "../context";
import { playsByPost } from "./StandingOrders";

/** Whether this seat may keep play going for someone who is away. With no GM, any player may while the host is away. */
export function mayCoverForOthers({ seat, room, hasGM, solo }: Table): boolean {
  if (seat.host) return true;
  const hostIsAway = room.seats.some(({ host, away }) => host && away);
  const needsNoGM = !hasGM || (!!solo && solo !== "journal");
  return hostIsAway && needsNoGM && !!seat.runs;
}

/** Offers a bot in place of each absent player whom the table is waiting for. */
export function AbsentPlayers() {
  const table = useTable();
  const absent = (table.view.waiting ?? []).filter((id) => table.seatOf(id)?.away && !table.isBot(id));
  // By post everyone is away most of the time, and a deadline keeps play going.
  const isExpected = playsByPost(table) && !!table.room.settings.deadline;
  if (absent.length === 0 || isExpected || !mayCoverForOthers(table)) return null;
  const isGMs = (id: number) => id === GM || table.character(id).foe;
  const gmIsAbsent = absent.some((id) => isGMs(id) && table.seatOf(id)?.gm);
  return (
    <div class="absent-players">
      {gmIsAbsent && (
        <Button size="s" icon={Bot} onClick={() => table.act({ type: "take-gm" })}>
          The GM is away. Let Deckhand take over
        </Button>
      )}
      {absent
        .filter((id) => !isGMs(id) || !table.seatOf(id)?.gm)
        .map((id) => (
          <Button
            key={id}
            size="s"
            icon={Bot}
            title="Until their player is back"
            onClick={() => table.act({ type: "bot", character: id, on: true })}
          >
            <span>
              <bdi>{table.character(id).name}</bdi> is away. Let a bot play
            </span>
          </Button>
        ))}
    </div>
  );
}
