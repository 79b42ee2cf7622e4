import { Bot } from "lucide-preact";
import { HeroPicker, useHeroChoice } from "../../join/HeroPicker";
import { Button } from "../../ui/Button";
import { TableDialog, useTable } from "../context";
import { InviteDialog } from "./Invite";
import { StartingRules } from "./RulePresets";

export function HeroDialog({ bot }: { bot?: boolean }) {
  const table = useTable();
  const choice = useHeroChoice(table.data.catalog.classes, table.characters);
  async function add(event: Event) {
    event.preventDefault();
    const added = await table.act({ type: "hero", hero: choice.hero, on: bot });
    // In a duel the invite takes this dialog's place.
    if (added && (table.hasGM || table.solo)) table.closeDialog();
  }
  return (
    <TableDialog title={bot ? "A hero for the bot" : "A hero for you to play"}>
      <form class="form" onSubmit={add}>
        <HeroPicker choice={choice} />
        <div class="form__foot">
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
    <InviteDialog footer={<StartingRules />}>
      <Button icon={Bot} onClick={() => table.openDialog(<HeroDialog bot />)}>
        Play a bot instead
      </Button>
    </InviteDialog>
  );
}
