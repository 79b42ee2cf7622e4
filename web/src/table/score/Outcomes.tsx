import { ArrowLeftRight, Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { prefs } from "../../lib/prefs";
import { Button, Pill } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Toolbar } from "../../ui/Toolbar";
import type { Field, Move } from "../../wire.gen";
import { useTable } from "../context";
import { fillMove, type Values } from "../play/draft";
import { useTurn } from "../play/turn";
import { outcomesOfMove, outcomesOfQuestion } from "./outcomeMoves";

/** Some outcomes, and what has been chosen for the move that they settle. */
interface OutcomesProps {
  moves: Move[];
  targets?: number[];
  /** Values that other controls have set, and that are not asked for again. */
  preset?: Values;
}

/** Whether this device shows the outcomes in place of the pad that names cards. */
export const keepsScore = (): boolean => !!prefs.value.keepsScore;

/** The outcomes of the selected move, or else of the action that an actor has a part in. There may be none. */
export function useOutcomes(actor: number): OutcomesProps {
  const table = useTable();
  const { move, filled } = useTurn();
  const targets = filled?.targets ?? [];
  const ofMove = move ? outcomesOfMove(table, move, targets) : [];
  const preset = { done: filled?.command.args?.done ?? "" };
  return ofMove.length > 0 ? { moves: ofMove, targets, preset } : { moves: outcomesOfQuestion(table, actor) };
}

/** Switches between naming cards and giving outcomes. The choice lasts, so a group that keeps score makes it once. */
export function KeepScorePill() {
  function toggle() {
    prefs.value = { ...prefs.value, keepsScore: !keepsScore() };
  }
  return (
    <Pill class="pill--idea" onClick={toggle}>
      <Icon of={ArrowLeftRight} />
      {keepsScore() ? "Name cards" : "Keep score"}
    </Pill>
  );
}

/** A key for each outcome, under what goes with it. Those details start afresh for each attack or check. */
export function Outcomes({ moves, targets, preset = {} }: OutcomesProps) {
  const table = useTable();
  const [given, setGiven] = useState<{ scope: string; values: Values }>();
  const [first] = moves;
  if (!first) return null;
  const { actor, decision, args } = first.command;
  const scope = JSON.stringify([actor, decision, args?.move, args?.power]);
  const values = given?.scope === scope ? given.values : {};
  const fields = first.fields?.filter(({ key }) => !(key in preset)) ?? [];

  async function settle(move: Move) {
    const settled = await table.play(fillMove(move, { targets, values: { ...values, ...preset } }).command);
    if (settled) setGiven(undefined);
  }
  return (
    <div class="outcomes">
      {fields.length > 0 && (
        <fieldset class="pills" aria-label="With the outcome">
          {fields.map((field) => (
            <Detail
              key={field.key}
              field={field}
              value={values[field.key] ?? field.default ?? ""}
              onChange={(value) => setGiven({ scope, values: { ...values, [field.key]: value } })}
            />
          ))}
        </fieldset>
      )}
      <Toolbar label="Outcome" class="outcomes__keys">
        {moves.map((move) => (
          <Button key={move.label} size="s" title={move.hint} onClick={() => settle(move)}>
            {move.label}
          </Button>
        ))}
      </Toolbar>
    </div>
  );
}

interface DetailProps {
  field: Field;
  value: string;
  onChange: (value: string) => void;
}

/** One thing that goes with an outcome, such as how many cards were played. */
function Detail({ field, value, onChange }: DetailProps) {
  const { kind, label, min = 0, max = 0 } = field;
  if (kind === "toggle")
    return (
      <Pill pressed={!!value} onClick={() => onChange(value ? "" : "true")}>
        {value && <Icon of={Check} />}
        {label}
      </Pill>
    );
  const numbers = Array.from({ length: max - min + 1 }, (_, i) => String(min + i));
  const choices = field.choices ?? numbers.map((number) => ({ value: number, label: number }));
  return (
    <label class="pill outcome-detail">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
