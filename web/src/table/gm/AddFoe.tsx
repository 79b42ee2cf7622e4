import { Plus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Face } from "../../art";
import { wide } from "../../lib/prefs";
import { Button } from "../../ui/Button";
import type { Command, Field, Foe } from "../../wire.gen";
import { Balancer, EncounterOdds } from "../bots/EncounterOdds";
import { GM, TableDialog, useTable } from "../context";
import { applies, fill, type Values } from "../play/draft";
import { FieldInput } from "../play/FieldInput";
import { MoveDialog } from "../play/MoveForm";
import { readWanted } from "./foes";

/** A bestiary may have thousands, so the rest are found by typing. */
const MOST_LISTED = 60;

interface AddFoeProps {
  /** Lists the whole pack. */
  browsing?: boolean;
  /** Takes the opponents somewhere other than the felt. It gives nothing if that failed. */
  send?: (command: Command) => Promise<unknown>;
}

/** Type "3 goblins" or any name, nudge two numbers, press Enter. */
export function AddFoe({ browsing, send }: AddFoeProps) {
  const table = useTable();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [nudged, setNudged] = useState<Values>({});
  const [move] = table.moves(GM, "foe");
  const { foes } = table.data.catalog;
  const { count, name, match, similar, problem } = readWanted(typed, foes);
  const draft = { values: { ...match?.values, name: match?.name ?? name, count: String(count), ...nudged } };
  const ready = !!name && !problem;
  const facing = ready || table.cast.some(({ foe, out }) => foe && !out);
  if (!move) return null;
  const { command, values } = fill(move, draft);
  const sizes = move.fields?.filter(({ kind, key, more }) => kind === "number" && key !== "count" && !more) ?? [];
  const docked = !browsing && !send;
  const found = browsing && !name ? foes : similar;
  const listed = found.slice(0, browsing ? MOST_LISTED : 5);

  const fieldInput = (field: Field) => (
    <FieldInput
      key={field.key}
      field={field}
      value={values[field.key] ?? ""}
      onChange={(value) => setNudged({ ...nudged, [field.key]: value })}
    />
  );
  function type(text: string) {
    if (readWanted(text, foes).match !== match) setNudged({});
    setTyped(text);
  }
  function pick(foe: Foe) {
    type(count > 1 ? `${count} ${foe.name}` : foe.name);
    input.current?.focus();
  }
  async function addAll([first, ...more]: Command[]) {
    if (!first || (await table.play(first, ...more))) table.open();
  }
  async function add(event: Event) {
    event.preventDefault();
    if (!ready) return input.current?.focus();
    if ((await sendAndClear(command)) && !send) table.open();
  }
  async function sendAndClear(filled: Command) {
    const done = await (send ? send(filled) : table.play(filled));
    if (done) {
      setTyped("");
      setNudged({});
    }
    return done;
  }
  return (
    <form class={docked ? "add-foe" : "form form--add-foe"} aria-label={move.label} onSubmit={add}>
      {docked && (
        <div class="row">
          <h2 class="eyebrow grow">Add foes</h2>
          <button type="button" class="link" onClick={() => table.open(<AddFoeDialog />)}>
            Browse, balance
          </button>
        </div>
      )}
      <input
        ref={input}
        class="field"
        aria-label="Who, and how many"
        placeholder={`3 ${foes[1]?.name.toLowerCase()}s, or any name`}
        autocomplete="off"
        autofocus={browsing && wide.value}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <p class="add-foe__note tiny" role="status">
        {problem && <span class="harm">{problem}</span>}
        {ready && !match && (
          <>
            <b class="accent">New, in no pack:</b> {sizes.map(({ key, label }) => `${label} ${values[key]}`).join(", ")}
          </>
        )}
      </p>
      <div class="field-pair">{sizes.map((field) => fieldInput({ ...field, hint: undefined }))}</div>
      <div class="row add-foe__buttons">
        <Button size="s" icon={ready ? undefined : Plus} go={browsing && ready} off={!!problem}>
          <span>Add {ready && `${count > 1 ? `${count} × ` : ""}${values.name}`}</span>
        </Button>
        {!send && (
          <Button size="s" onClick={() => table.open(<MoveDialog move={move} initial={draft} send={sendAndClear} />)}>
            More…
          </Button>
        )}
      </div>
      {send && (
        <details>
          <summary>More about them</summary>
          <div class="form">{move.fields?.filter((field) => field.more && applies(field, values)).map(fieldInput)}</div>
        </details>
      )}
      {!send && facing && <EncounterOdds foes={ready ? [command] : []} />}
      {browsing && <Balancer onTake={addAll} />}
      {listed.length > 0 && (browsing || !match) && (
        <div class={docked ? "suggestions panel" : undefined}>
          {browsing && (
            <p class="tiny muted">The advice below is for four fresh heroes. Pick one to see this party’s chance.</p>
          )}
          {listed.map((foe) => (
            <button type="button" key={foe.name} class="list-item" onClick={() => pick(foe)}>
              <Face who={foe.face} />
              <span class="grow">
                <b>{foe.name}</b>
                <small>{foe.summary}</small>
                {browsing && <small dir="auto">{foe.notes ?? foe.text}</small>}
              </span>
            </button>
          ))}
          {browsing && found.length > listed.length && (
            <p class="small muted">
              Type part of a name to search the other {(found.length - listed.length).toLocaleString("en-GB")}.
            </p>
          )}
        </div>
      )}
    </form>
  );
}

export function AddFoeDialog() {
  return (
    <TableDialog title="Add opponents">
      <AddFoe browsing />
    </TableDialog>
  );
}
