import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { TableDialog, useTable } from "../context";

/** Lets a player ask the GM to try something that is not among their moves. */
export function IdeaDialog({ character }: { character: number }) {
  const table = useTable();
  const [text, setText] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    await table.actAndClose({ type: "idea", character, text });
  }
  return (
    <TableDialog title="Something else…">
      <form class="form" onSubmit={send}>
        <label class="labelled">
          <span>What does {table.character(character).name} do?</span>
          <textarea
            class="field"
            rows={3}
            required
            autofocus
            placeholder="I swing from the chandelier and land behind the ogre."
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <p class="small muted">The GM says yes or no, or asks you for a card. Play goes on meanwhile.</p>
        <Button primary size="big">
          Ask the GM
        </Button>
      </form>
    </TableDialog>
  );
}
