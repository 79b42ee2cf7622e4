import { Bot } from "lucide-preact";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import { isDuel, useTable } from "../context";

/** Hands a character to a bot, or takes them from one, for whoever may. */
export function BotSwitch({ id }: { id: number }) {
  const table = useTable();
  const seat = table.seatOf(id);
  const on = table.isBot(id);
  const { foe, name } = table.character(id);
  const mine = seat === table.seat;
  const free = on && !seat && !foe && !table.seat.display;
  const mayChange = mine || free || (table.seat.gm && seat);
  const runWithAllFoes = foe && table.room.botFoes;
  if (!mayChange || runWithAllFoes) return null;
  const mustAsk = free && isDuel(table) && !table.seat.runs && table.room.seats.some(({ runs }) => runs);
  let stopLabel = mine || free ? `Play ${name} myself` : "Stop the bot";
  if (mustAsk) stopLabel = `Ask to play ${name}`;
  return (
    <Button size="s" icon={Bot} onClick={() => table.act({ type: "bot", character: id, on: !on })}>
      {on ? stopLabel : "Let a bot play"}
    </Button>
  );
}

export function FoeBotSwitch() {
  const table = useTable();
  const on = table.room.botFoes;
  if (!table.seat.gm || !(on || table.characters.some(({ foe }) => foe))) return null;
  async function toggle() {
    const done = await table.act({ type: "bot-foes", on: !on });
    if (done && !on) toast("Bots now play the opponents.");
  }
  return (
    <Button size="s" quiet icon={Bot} onClick={toggle}>
      {on ? "Take the monsters back" : "Run the monsters"}
    </Button>
  );
}
