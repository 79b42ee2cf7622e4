import { Bot, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroPicker, useHeroChoice } from "../../join/HeroPicker";
import { Button } from "../../ui/Button";
import { Pills } from "../../ui/Controls";
import { isDuel, TableDialog, useTable } from "../context";
import { offeredClasses } from "./classes";
import { InviteDialog } from "./Invite";
import { StartingRules } from "./RulePresets";

const STRENGTHS = [
  { value: "quick", label: "Quick bot", hint: "Plays by rules of thumb." },
  { value: "strong", label: "Strong bot", hint: "Thinks ahead, and still never sees your cards." },
];

/** Makes a hero for this seat or for a bot. A bot's may take the place of the one that is `replacing`. */
export function HeroDialog({ bot, replacing }: { bot?: boolean; replacing?: number }) {
  const table = useTable();
  const { settings } = table.room;
  const staying = table.characters.filter(({ id }) => id !== replacing);
  const choice = useHeroChoice(
    offeredClasses(table),
    staying,
    table.characters.find(({ id }) => id === replacing)?.class,
  );
  const [strongBots, setStrongBots] = useState(!!settings.strongBots);
  const duel = isDuel(table);
  async function add(event: Event) {
    event.preventDefault();
    if (bot && duel && strongBots !== !!settings.strongBots) {
      const changed = await table.act({ type: "settings", settings: { ...settings, strongBots } });
      if (!changed) return;
    }
    const added = await table.act({ type: "hero", hero: choice.hero, on: bot, character: replacing });
    // In a new duel the invite takes this dialog's place.
    if (added && (!duel || replacing)) table.closeDialog();
  }
  if (!choice.chosen) return null;
  return (
    <TableDialog title={bot ? "A hero for the bot" : "A hero for you to play"}>
      <form class="form" onSubmit={add}>
        {bot && duel && (
          <Pills
            label="Strength"
            choices={STRENGTHS}
            chosen={[strongBots ? "strong" : "quick"]}
            onPick={(strength) => setStrongBots(strength === "strong")}
          />
        )}
        <HeroPicker choice={choice} bot={bot} />
        <div class="form__foot">
          {replacing && (
            <Button quiet size="s" onClick={() => table.act({ type: "dismiss", character: replacing })}>
              Play a friend instead
            </Button>
          )}
          <Button primary size="big">
            {bot ? "Deal the bot in" : "Deal me in"}
          </Button>
        </div>
      </form>
    </TableDialog>
  );
}

/** Asks who takes the other seat of a duel: a friend or a bot. */
export function DuelInvite() {
  const table = useTable();
  return (
    <InviteDialog>
      <StartingRules folded />
      {table.hasRealCards && (
        <Button icon={Users} onClick={() => table.openDialog(<HeroDialog />)}>
          Play a friend on this device
        </Button>
      )}
      <Button icon={Bot} onClick={() => table.openDialog(<HeroDialog bot />)}>
        Play a bot instead
      </Button>
    </InviteDialog>
  );
}
