import { useState } from "preact/hooks";
import { Face } from "../../art";
import { Button, Pill } from "../../ui/Button";
import { Group } from "../../ui/Group";
import { Words } from "../../ui/Words";
import type { Command, Field, Move, TargetChoice } from "../../wire.gen";
import { GM, type Table, TableDialog, useTable } from "../context";
import { applies, choose, type Draft, fill, takesChoices } from "./draft";
import { FieldInput } from "./FieldInput";
import { Hand } from "./Hand";
import { objection, usePreview } from "./preview";

/** A form asks for a preview once typing pauses, not for each letter. */
const TYPING_PAUSE_MS = 120;

interface MoveFormProps {
  move: Move;
  initial?: Draft;
  /** Sends the command some other way than by playing it. It gives nothing if that failed. */
  send?: (command: Command) => Promise<unknown>;
  button?: string;
}

interface TargetsProps {
  choice: TargetChoice;
  chosen: number[];
  onChange: (ids: number[]) => void;
  /** What to call the GM. */
  gmAs?: string;
}

export function Targets({ choice, chosen, onChange, gmAs }: TargetsProps) {
  const table = useTable();
  const pick = (id: number) => onChange(choice.max === 1 && choice.min === 1 ? [id] : choose(chosen, id, choice.max));
  return (
    <Group label={choice.label ?? "Who?"} class="pills">
      {choice.options?.map((id) => (
        <Pill key={id} pressed={chosen.includes(id)} title={table.figure(id).name} onClick={() => pick(id)}>
          {choice.ordered && chosen.includes(id) && <span class="number-marker">{chosen.indexOf(id) + 1}</span>}
          <Face who={table.figure(id).face} />
          <span class="pill__name">{(id === GM && gmAs) || table.figure(id).name}</span>
        </Pill>
      ))}
    </Group>
  );
}

/** Every choice of a move on one sheet, for moves that need more than cards and a target. */
export function MoveForm({ move, initial = {}, send, button, onDone }: MoveFormProps & { onDone?: () => void }) {
  const table = useTable();
  const [draft, setDraft] = useState(initial);
  const { command, targets, cards, values, lacking } = fill(move, draft);
  const preview = usePreview(move.proposal ? undefined : command, TYPING_PAUSE_MS);
  const why = lacking ? undefined : objection(preview);
  const fields = move.fields?.filter((field) => applies(field, values)) ?? [];
  const folded = fields.filter((field) => field.more);
  const choice = move.cards;

  const input = (field: Field) => (
    <FieldInput
      key={field.key}
      field={field}
      value={values[field.key] ?? ""}
      odds={preview.ladder}
      onChange={(value) => setDraft({ ...draft, values: { ...draft.values, [field.key]: value } })}
    />
  );
  async function submit(event: Event) {
    event.preventDefault();
    if (!lacking && (await (send ? send(command) : table.play(command)))) onDone?.();
  }
  return (
    <form class="form" noValidate onSubmit={submit}>
      {move.hint && <p class="muted small">{move.hint}</p>}
      {move.targets && (
        <div class="labelled">
          <span class="row">
            <span class="grow">{move.targets.label ?? "Who?"}</span>
            {move.targets.ordered && targets.length > 0 && (
              <Button quiet size="s" onClick={() => setDraft({ ...draft, targets: [] })}>
                Pick a new order
              </Button>
            )}
          </span>
          <Targets choice={move.targets} chosen={targets} onChange={(ids) => setDraft({ ...draft, targets: ids })} />
        </div>
      )}
      {choice && (
        <Hand
          label="Cards"
          options={choice.options ?? []}
          chosen={cards}
          onPick={(key) => setDraft({ ...draft, cards: choose(cards, key, choice.max) })}
        />
      )}
      {fields.filter((field) => !field.more).map(input)}
      {folded.length > 0 && (
        <details>
          <summary>
            More:{" "}
            {folded
              .map(({ label }) => label.toLowerCase())
              .slice(0, 4)
              .join(", ")}
          </summary>
          <div class="form">{folded.map(input)}</div>
        </details>
      )}
      <div class="form__foot">
        {why && <p class="harm small">{why}</p>}
        {!why && preview.headline && (
          <p class="small">
            <Words text={preview.headline} />
          </p>
        )}
        <Button go size="big" off={!!lacking}>
          {lacking ?? button ?? move.label.replace(/…$/, "")}
        </Button>
      </div>
    </form>
  );
}

export function MoveDialog(props: MoveFormProps) {
  const table = useTable();
  return (
    <TableDialog title={props.move.label.replace(/…$/, "")}>
      <MoveForm {...props} onDone={() => table.open()} />
    </TableDialog>
  );
}

/** Plays a move that takes no choices, and opens the form of any other. */
export function startMove(table: Table, move: Move): void {
  if (takesChoices(move)) table.open(<MoveDialog key={move.label} move={move} />);
  else void table.play(move.command).then((done) => done && table.open());
}
