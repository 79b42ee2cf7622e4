import { Bot, Flag } from "lucide-preact";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { ListItem } from "../../ui/ListItem";
import type { Move } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { companionsOf } from "./CompanionsDialog";
import { HeroDialog } from "./HeroDialog";

/** The menu's ways to concede a duel and to change its bot. */
export function DuelItems() {
  const table = useTable();
  const concede = useConcedeMove();
  const [bot] = companionsOf(table);
  const changeBot = () => table.openDialog(<HeroDialog bot replacing={bot?.id} />);
  const concedeFirst = () => table.openDialog(concede && <ConcedeDialog move={concede} afterwards={changeBot} />);
  return (
    <>
      {concede && (
        <ListItem
          icon={Flag}
          label="Concede the duel"
          hint="Your rival wins this one"
          onClick={() => table.openDialog(<ConcedeDialog move={concede} />)}
        />
      )}
      {bot && table.seat.host && (
        <ListItem
          icon={Bot}
          label="Change the bot"
          hint={concede ? "This concedes the duel" : "Another class or strength"}
          onClick={concede ? concedeFirst : changeBot}
        />
      )}
    </>
  );
}

/** The move is on the duellist's sheet while a duel is being fought. */
function useConcedeMove(): Move | undefined {
  const table = useTable();
  const character = table.roles[0]?.actor;
  async function load() {
    if (!character) return undefined;
    const { sheet } = await table.connection.ask({ type: "sheet", character, brief: true });
    return sheet?.moves?.find(({ command, refusal }) => command.verb === "concede" && (!refusal || refusal.busy));
  }
  return useLoad(load, [character, !!table.view.round]).value;
}

function ConcedeDialog({ move, afterwards }: { move: Move; afterwards?: () => void }) {
  const table = useTable();
  async function concede() {
    // Whoever concedes means it, whatever has happened since this dialog opened.
    const conceded = await table.play({ ...move.command, decision: undefined });
    if (!conceded) return;
    table.closeDialog();
    afterwards?.();
  }
  return (
    <TableDialog title="Concede the duel?">
      <p>It ends now, and counts as a win for your rival. You can then play again.</p>
      <div class="row">
        <Button onClick={concede}>Concede</Button>
        <Button primary onClick={() => table.closeDialog()}>
          Fight on
        </Button>
      </div>
    </TableDialog>
  );
}
