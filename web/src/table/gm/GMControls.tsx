import { CircleHelp, Plus, QrCode, UserPlus } from "lucide-preact";
import { isWideScreen } from "../../lib/screen";
import { Button } from "../../ui/Button";
import { GM, TableDialog, useTable } from "../context";
import { InviteDialog } from "../menu/Invite";
import { PartyDialog } from "../real/PartyDialog";
import { AddFoeDialog } from "./AddFoe";
import { FlowButtons } from "./FlowButtons";
import { QuickCheck } from "./QuickCheck";

/** The GM's own controls: in full on a laptop, behind buttons on a phone. */
export function GMControls() {
  const table = useTable();
  if (isWideScreen.value) return <QuickCheck />;
  const quick = (
    <TableDialog title="Call for cards">
      <QuickCheck />
    </TableDialog>
  );
  return (
    <div class="gm-tools">
      <FlowButtons />
      <Button size="s" icon={CircleHelp} onClick={() => table.openDialog(quick)}>
        {table.moves(GM, "check")[0]?.label ?? "Call for cards"}
      </Button>
      <Button size="s" icon={Plus} onClick={() => table.openDialog(<AddFoeDialog />)}>
        Add foes
      </Button>
      {table.hasRealCards ? (
        <Button size="s" icon={UserPlus} onClick={() => table.openDialog(<PartyDialog />)}>
          Add heroes
        </Button>
      ) : (
        <Button size="s" icon={QrCode} onClick={() => table.openDialog(<InviteDialog />)}>
          Invite
        </Button>
      )}
    </div>
  );
}
