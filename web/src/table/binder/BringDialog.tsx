import { Bot, NotebookText } from "lucide-preact";
import { useState } from "preact/hooks";
import { countOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { OptionPicker } from "../../ui/Controls";
import type { Ask, Choice } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";
import { type OwnAdventure, useOwnAdventures } from "./ownAdventures";

/** An adventure to choose, with the fields that name it in an ask. */
type Offer = Choice & { names: Pick<Ask, "pack" | "ref"> };

const isPlayable = (kind?: string): boolean => kind === "adventure" || kind === "delve";

function offers(table: Table, own: OwnAdventure[]): Offer[] {
  const yours = own
    .filter(({ adventure }) => isPlayable(adventure?.kind))
    .map(({ key, name, about, adventure }) => ({
      value: `own ${key.id}`,
      label: name,
      hint: `Yours, with ${countOf(adventure?.scenes ?? 0, "scene")}. ${about ?? ""}`,
      names: { pack: key },
    }));
  const builtIn = table.data.info.modes
    .filter(({ solo }) => isPlayable(solo))
    .map(({ id, label, hint }) => ({ value: id, label, hint, names: { ref: id } }));
  return [...yours, ...builtIn];
}

/** The dialog closes first, since a host who has no hero is then asked for one in another. */
export function handToDeckhand(table: Table, ask: Ask): void {
  table.closeDialog();
  void table.act({ ...ask, on: true });
}

/** Brings one of the GM's own adventures, or a built-in one, to this table. */
export function BringDialog({ onBrought }: { onBrought: () => void }) {
  const table = useTable();
  const { value: own, error } = useOwnAdventures(table.room.game);
  const [picked, setPicked] = useState<string>();
  const choices = own || error ? offers(table, own ?? []) : [];
  const chosen = choices.find(({ value }) => value === picked) ?? choices[0];
  const ask = { type: "bring", ...chosen?.names };
  async function bring() {
    const done = await table.act(ask);
    if (done) onBrought();
  }
  return (
    <TableDialog title="Bring an adventure" shape="wide">
      {error && <p class="warning">Your library cannot be read. {error}</p>}
      <OptionPicker
        option={{ id: "adventure", label: "Which one?", choices }}
        value={chosen?.value}
        onChange={setPicked}
      />
      <p class="small muted">
        By hand, its scenes go into your binder, and you are the GM.
        {!table.solo && " If Deckhand runs it you can play too, and take the GM’s seat back at any time."}
      </p>
      <div class="form__foot form__foot--row binder-foot">
        {!table.solo && (
          <Button icon={Bot} disabled={!chosen} onClick={() => handToDeckhand(table, ask)}>
            Let Deckhand run it
          </Button>
        )}
        <Button primary icon={NotebookText} disabled={!chosen} onClick={bring}>
          Run it by hand
        </Button>
      </div>
    </TableDialog>
  );
}
