import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { TableDialog, useTable } from "../context";

export function IdeaDialog({ character }: { character: number }) {
  const table = useTable();
  const [text, setText] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    if (await table.act({ type: "idea", character, text })) table.open();
  }
  return (
    <TableDialog title="Something else…">
      <form class="form" onSubmit={send}>
        <label class="labelled">
          <span>What does {table.figure(character).name} do?</span>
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
        <Button go size="big">
          Ask the GM
        </Button>
      </form>
    </TableDialog>
  );
}
