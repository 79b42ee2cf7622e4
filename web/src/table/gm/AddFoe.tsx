import { Plus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Face } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { MoreResults } from "../../ui/SearchField";
import type { Command, Field, Foe } from "../../wire.gen";
import { Balancer } from "../bots/Balancer";
import { EncounterOdds } from "../bots/EncounterOdds";
import { foeFinder, useFirstFoes } from "../catalog";
import { GM, TableDialog, useTable } from "../context";
import { fieldApplies, fillMove, type Values } from "../play/draft";
import { FieldInput } from "../play/FieldInput";
import { MoveDialog } from "../play/MoveForm";
import { foeLabel, readList, type WantedFoes } from "./foes";
import { useWantedFoes } from "./useWantedFoes";

/** How many opponents are suggested while a name is typed. */
const MAX_SUGGESTED = 5;

const STILL_LOOKING = "Deckhand is still looking for that opponent. Try again in a moment.";

/** What the form holds and has not added yet, or why that cannot be added. */
export interface TypedFoes {
  commands: Command[];
  problem?: string;
}

interface AddFoeProps {
  /** Lists the whole pack. */
  browsing?: boolean;
  /** Sends the opponents somewhere other than the table. It returns nothing if that failed. */
  send?: (command: Command, ...more: Command[]) => Promise<unknown>;
  onTyped?: (typed: TypedFoes) => void;
}

/** The numbers that the GM changed, with the words and the pack's opponent that they were changed for. */
interface Adjustment {
  typed: string;
  match?: string;
  values: Values;
}

/** The form that adds opponents. It reads a line such as "3 goblins", and lets the GM adjust their numbers. */
export function AddFoe({ browsing, send, onTyped }: AddFoeProps) {
  const table = useTable();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [adjustment, setAdjustment] = useState<Adjustment>();
  const [isAddPending, setAddPending] = useState(false);
  const [move] = table.moves(GM, "foe");
  const start = useFirstFoes(table);
  const results = useWantedFoes(foeFinder(table.connection), typed, start, browsing ? undefined : MAX_SUGGESTED);
  const { items: foes, settled } = results;
  const [wanted, ...others] = readList(typed, foes);
  const { count, name, match, similar, problem } = wanted;
  const isSameFoe = adjustment?.typed === typed || adjustment?.match === match?.name;
  const adjusted = isSameFoe ? adjustment?.values : undefined;
  const draft = { values: { ...valuesOf(wanted), ...adjusted } };
  const ready = !!name && !problem;
  const hasOpponents = ready || table.characters.some(({ foe, out }) => foe && !out);
  const drafts = ready ? [draft, ...others.map((other) => ({ values: valuesOf(other) }))] : [];
  const commands = move ? drafts.map((one) => fillMove(move, one).command) : [];
  const obstacle = settled ? problem : STILL_LOOKING;
  useLayoutEffect(() => onTyped?.({ commands, problem: obstacle }), [JSON.stringify(commands), obstacle]);
  useLayoutEffect(() => {
    if (isAddPending && settled && move) void add();
  }, [isAddPending, settled]);
  if (!move) return null;
  const { command, values } = fillMove(move, draft);
  const sizes = move.fields?.filter(({ kind, key, more }) => kind === "number" && key !== "count" && !more) ?? [];
  const more = commands.slice(1);
  const onBoard = !browsing && !send;
  const found = browsing && !name ? foes : similar;

  const fieldInput = (field: Field) => (
    <FieldInput
      key={field.key}
      field={field}
      value={values[field.key] ?? ""}
      onChange={(value) => setAdjustment({ typed, match: match?.name, values: { ...adjusted, [field.key]: value } })}
    />
  );
  function type(text: string) {
    setAddPending(false);
    setTyped(text);
  }
  function pick(foe: Foe) {
    type(count > 1 ? `${count} ${foe.name}` : foe.name);
    input.current?.focus();
  }
  async function addAll([first, ...rest]: Command[]) {
    if (first) await table.playAndClose(first, ...rest);
    else table.closeDialog();
  }
  /** Until the server has said whether a name is in a pack, adding it must wait. */
  function submit(event: Event) {
    event.preventDefault();
    if (settled) void add();
    else setAddPending(true);
  }
  async function add() {
    setAddPending(false);
    if (!ready) return input.current?.focus();
    const done = await sendAndClear(command);
    if (done && !send) table.closeDialog();
  }
  async function sendAndClear(filled: Command) {
    const done = await (send ? send(filled, ...more) : table.play(filled, ...more));
    if (done) {
      setTyped("");
      setAdjustment(undefined);
    }
    return done;
  }
  return (
    <form class={onBoard ? "add-foe" : "form form--add-foe"} aria-label={move.label} onSubmit={submit}>
      {onBoard && (
        <div class="row">
          <h2 class="eyebrow grow">Add foes</h2>
          <button type="button" class="link" onClick={() => table.openDialog(<AddFoeDialog />)}>
            Browse, balance
          </button>
        </div>
      )}
      <input
        ref={input}
        class="field"
        aria-label="Who, and how many"
        placeholder={`3 ${exampleName(start?.items ?? [])}s, or any name`}
        autocomplete="off"
        autofocus={browsing && isWideScreen.value}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <p class="add-foe__note tiny" role="status">
        {problem && <span class="harm">{problem}</span>}
        {results.error && <span class="harm">{results.error}</span>}
        {ready && settled && !match && (
          <>
            <b class="accent">New, in no pack:</b> {sizes.map(({ key, label }) => `${label} ${values[key]}`).join(", ")}
          </>
        )}
      </p>
      <div class="field-pair">{sizes.map((field) => fieldInput({ ...field, hint: undefined }))}</div>
      <div class="row add-foe__buttons">
        <Button size="s" icon={ready ? undefined : Plus} primary={browsing && ready} disabled={!!problem}>
          <span>Add {ready && listOf([command, ...more].map(foeLabel))}</span>
        </Button>
        {!send && (
          <Button
            size="s"
            disabled={!settled}
            onClick={() => table.openDialog(<MoveDialog move={move} initial={draft} send={sendAndClear} />)}
          >
            More…
          </Button>
        )}
      </div>
      {send && (
        <details>
          <summary>More about them</summary>
          <div class="form">
            {move.fields?.filter((field) => field.more && fieldApplies(field, values)).map(fieldInput)}
          </div>
        </details>
      )}
      {!send && hasOpponents && <EncounterOdds foes={ready && settled ? [command, ...more] : []} />}
      {browsing && <Balancer onAccept={addAll} />}
      {found.length > 0 && (browsing || !match) && (
        <FoeSuggestions foes={found} browsing={browsing} floating={onBoard} onPick={pick} />
      )}
      {browsing && results.more && <MoreResults results={results} />}
    </form>
  );
}

function valuesOf({ count, name, match }: WantedFoes): Values {
  return { ...match?.values, name: match?.name ?? name, count: String(count) };
}

export function AddFoeDialog() {
  return (
    <TableDialog title="Add opponents">
      <AddFoe browsing />
    </TableDialog>
  );
}

const exampleName = (foes: Foe[]): string => (foes[1] ?? foes[0])?.name.toLowerCase() ?? "foe";

interface FoeSuggestionsProps {
  foes: Foe[];
  browsing?: boolean;
  floating: boolean;
  onPick: (foe: Foe) => void;
}

function FoeSuggestions({ foes, browsing, floating, onPick }: FoeSuggestionsProps) {
  const listed = browsing ? foes : foes.slice(0, MAX_SUGGESTED);
  return (
    <div class={floating ? "suggestions panel" : undefined}>
      {browsing && (
        <p class="tiny muted">The advice below is for four fresh heroes. Pick one to see this party’s chance.</p>
      )}
      {listed.map((foe) => (
        <button type="button" key={foe.name} class="list-item" onClick={() => onPick(foe)}>
          <Face who={foe.face} />
          <span class="grow">
            <b>{foe.name}</b>
            <small>{foe.summary}</small>
            {browsing && <small dir="auto">{foe.notes ?? foe.text}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}
