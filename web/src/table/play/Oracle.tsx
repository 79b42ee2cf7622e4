import { Lightbulb, Sparkles } from "lucide-preact";
import { Button } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import type { Move } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";
import { MoveList } from "../menu/MoveList";
import { startMove } from "./MoveForm";

const oracleMoves = (table: Table): Move[] => table.roles.flatMap(({ actor }) => table.moves(actor, "oracle"));

/** The questions that a solo player can put to the cards in place of a GM. */
export function Oracle() {
  const table = useTable();
  const [yesOrNo, ...ideas] = oracleMoves(table);
  if (!yesOrNo) return null;
  return (
    <Toolbar label="The oracle" class="oracle">
      <Button size="s" icon={Sparkles} title={yesOrNo.hint} onClick={() => startMove(table, yesOrNo)}>
        {yesOrNo.label}
      </Button>
      {ideas.length > 0 && (
        <Button size="s" icon={Lightbulb} onClick={() => table.openDialog(<IdeasDialog />)}>
          An idea…
        </Button>
      )}
    </Toolbar>
  );
}

function IdeasDialog() {
  const table = useTable();
  const ideas = oracleMoves(table).slice(1);
  return (
    <TableDialog title="Draw an idea">
      <MoveList
        moves={ideas.map((move) => ({ ...move, hint: undefined }))}
        onPick={(move) => table.playAndClose(move.command)}
      />
    </TableDialog>
  );
}
