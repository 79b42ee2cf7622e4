import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { RichText } from "../../ui/RichText";
import type { Command, Field, Move } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";
import { FormPad } from "../real/FormPad";
import { fieldApplies, fillMove, type MoveDraft, takesChoices, toggleChoice } from "./draft";
import { FieldInput } from "./FieldInput";
import { Hand } from "./Hand";
import { refusalReason, usePreview } from "./preview";
import { TargetPicker } from "./TargetPicker";

/** A form asks for a preview once typing pauses, not for each letter. */
const TYPING_PAUSE_MS = 120;

interface MoveFormProps {
  move: Move;
  initial?: MoveDraft;
  /** Sends the command instead of playing it. It returns nothing if that failed. */
  send?: (command: Command) => Promise<unknown>;
  button?: string;
}

/** A form with every choice of a move, for moves that need more than cards and a target. */
export function MoveForm({ move, initial = {}, send, button, onDone }: MoveFormProps & { onDone?: () => void }) {
  const table = useTable();
  const [draft, setDraft] = useState(initial);
  const { command, targets, cards, values, missing } = fillMove(move, draft);
  const preview = usePreview(move.proposal ? undefined : command, TYPING_PAUSE_MS);
  const why = missing ? undefined : refusalReason(preview);
  const fields = move.fields?.filter((field) => fieldApplies(field, values)) ?? [];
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
  async function submit(event?: Event) {
    event?.preventDefault();
    if (missing) return;
    const done = send ? await send(command) : await table.play(command);
    if (done) onDone?.();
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
          <TargetPicker
            choice={move.targets}
            chosen={targets}
            onChange={(ids) => setDraft({ ...draft, targets: ids })}
          />
        </div>
      )}
      {choice?.pad && (
        <FormPad
          choice={choice}
          preview={preview}
          named={command.cards ?? []}
          onChange={(keys) => setDraft({ ...draft, cards: keys })}
          onSubmit={submit}
        />
      )}
      {choice && !choice.pad && (
        <Hand
          label="Cards"
          options={choice.options ?? []}
          chosen={cards}
          onPick={(key) => setDraft({ ...draft, cards: toggleChoice(cards, key, choice.max) })}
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
            <RichText text={preview.headline} />
          </p>
        )}
        <Button primary size="big" disabled={!!missing}>
          {missing ?? button ?? move.label.replace(/…$/, "")}
        </Button>
      </div>
    </form>
  );
}

export function MoveDialog(props: MoveFormProps) {
  const table = useTable();
  return (
    <TableDialog title={props.move.label.replace(/…$/, "")}>
      <MoveForm {...props} onDone={() => table.closeDialog()} />
    </TableDialog>
  );
}

/** Plays a move that takes no choices, and opens the form of any other. */
export function startMove(table: Table, move: Move): void {
  if (takesChoices(move)) table.openDialog(<MoveDialog key={move.label} move={move} />);
  else void table.playAndClose(move.command);
}
