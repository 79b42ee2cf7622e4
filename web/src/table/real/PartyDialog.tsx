import { QrCode, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Face } from "../../art";
import { useSearch } from "../../lib/search";
import { Button } from "../../ui/Button";
import { MoreResults, SearchField } from "../../ui/SearchField";
import type { Class } from "../../wire.gen";
import { GM, TableDialog, useTable } from "../context";
import { AddFoeDialog } from "../gm/AddFoe";
import { offeredClasses } from "../menu/classes";
import { InviteDialog } from "../menu/Invite";
import { RulePresets } from "../menu/RulePresets";
import { CountsDialog } from "./CountsDialog";

/** A GM's new table with real cards opens by asking who is playing. */
export function useFirstParty(): void {
  const table = useTable();
  useEffect(() => {
    const isNew = table.seat.gm && !table.solo && table.characters.length === 0;
    if (table.hasRealCards && isNew) table.openDialog(<PartyDialog />);
  }, []);
}

/** The GM's way to more heroes on a laptop. Phones are optional here, so the invite is only a button. */
export function PartyPanel() {
  const table = useTable();
  return (
    <section class="party-panel panel" aria-label="People and cards">
      {!!table.view.round && (
        <Button size="s" onClick={() => table.openDialog(<AddFoeDialog />)}>
          Add foes
        </Button>
      )}
      <Button size="s" onClick={() => table.openDialog(<PartyDialog />)}>
        Add heroes
      </Button>
      <Button size="s" onClick={() => table.openDialog(<InviteDialog />)}>
        Invite phones
      </Button>
      <Button size="s" onClick={() => table.openDialog(<CountsDialog />)}>
        Correct a count
      </Button>
    </section>
  );
}

/** Adds heroes to this device, one after another: a name, and a tap on a class. */
export function PartyDialog() {
  const table = useTable();
  const [name, setName] = useState("");
  /** The version of the game just after this dialog's latest hero joined. */
  const [addedAt, setAddedAt] = useState<number>();
  const field = useRef<HTMLInputElement>(null);
  const classes = useRef<HTMLFieldSetElement>(null);
  const [search, setSearch] = useState("");
  const source = offeredClasses(table);
  const offered = useSearch(source.find, { text: search }, [source.version]);
  const isSearchable = useRef(false);
  isSearchable.current ||= !!offered.more;
  const heroes = table.characters.filter(({ foe }) => !foe);
  const undo = table.room.version === addedAt ? table.room.undo : undefined;

  async function add({ id, names }: Class) {
    const stockName = names.find((one) => !table.characters.some((other) => other.name === one)) ?? "";
    const added = await table.act({ type: "hero", hero: { name: name.trim() || stockName, class: id } });
    if (!added) return;
    setAddedAt(table.connection.update.value?.room.version);
    setName((now) => (now === name ? "" : now));
    if (name) field.current?.focus();
  }
  function goToClasses(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    classes.current?.querySelector<HTMLElement>(".class")?.focus();
  }
  return (
    <TableDialog title="Who is playing?">
      <div class="form party-dialog">
        <input
          ref={field}
          class="field"
          aria-label="A hero’s name"
          placeholder="Type a hero’s name, or leave it to us"
          value={name}
          autocomplete="off"
          autofocus
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={goToClasses}
        />
        <fieldset ref={classes}>
          <legend class="eyebrow">Tap a class to add them</legend>
          {isSearchable.current && <SearchField label="Search the classes" value={search} onChange={setSearch} />}
          <div class="classes classes--many">
            {offered.items.map((one) => (
              <button type="button" key={one.id} class="class" title={one.tagline} onClick={() => add(one)}>
                <Face who={one.face} />
                <span class="display">{one.name}</span>
              </button>
            ))}
          </div>
          <MoreResults results={offered} />
        </fieldset>
        {table.characters.length === 0 && (
          <RulePresets
            folded
            values={table.room.options}
            onPick={(args) => table.play({ actor: GM, verb: "options", args })}
          />
        )}
        <div class="form__foot party-dialog__foot">
          <div class="pills" aria-live="polite">
            {heroes.map((hero) => (
              <span key={hero.id} class="party-member">
                <Face who={hero.face} />
                <b>{hero.name}</b> {hero.class}
              </span>
            ))}
            {undo && (
              <Button quiet size="s" icon={Undo2} onClick={() => table.act({ type: "undo", version: undo.version })}>
                Undo
              </Button>
            )}
          </div>
          <Button quiet size="s" icon={QrCode} onClick={() => table.openDialog(<InviteDialog />)}>
            Invite phones
          </Button>
          <Button primary size="big" disabled={heroes.length === 0} onClick={() => table.closeDialog()}>
            Start playing
          </Button>
        </div>
      </div>
    </TableDialog>
  );
}
