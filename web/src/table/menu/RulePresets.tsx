import { differences, presetsOf, sameValues, valuesOf } from "../../lib/presets";
import { Pill } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import type { Choice, Option } from "../../wire.gen";
import { GM, type Table, useTable } from "../context";

interface RulePresetsProps {
  values: Record<string, string>;
  /** Left out for someone who may only read. */
  onPick?: (values: Record<string, string>) => void;
  /** The differences start folded away, where there is little room. */
  folded?: boolean;
}

/** The presets side by side, and a line for each way in which some values differ from the rules as written. */
export function RulePresets({ values, onPick, folded }: RulePresetsProps) {
  const { info } = useTable().data;
  const presets = presetsOf(info);
  const current = presets.find((preset) => sameValues(info, valuesOf(info, preset), values));
  const changed = differences(info, values);
  return (
    <div class="rule-presets">
      {onPick ? (
        <Toolbar label="Presets" class="pills">
          {presets.map((preset) => (
            <Pill key={preset.id} pressed={preset === current} onClick={() => onPick(valuesOf(info, preset))}>
              {preset.label}
            </Pill>
          ))}
        </Toolbar>
      ) : (
        <b>{current?.label ?? "House rules"}</b>
      )}
      {changed.length === 0 ? (
        <p class="muted">{current?.hint}</p>
      ) : (
        <details open={!folded}>
          <summary>{changed.length === 1 ? "1 rule differs" : `${changed.length} rules differ`} from the text</summary>
          <ul>
            {changed.map(({ option, choice }) => (
              <Difference key={option.id} option={option} choice={choice} />
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Difference({ option, choice }: { option: Option; choice: Choice }) {
  // A hint that starts with the option's label says it all.
  if (choice.hint?.startsWith(`${option.label} `))
    return (
      <li>
        <b>{option.label}</b>
        {choice.hint.slice(option.label.length)}
      </li>
    );
  return (
    <li>
      <b>
        {option.label}: {choice.label}.
      </b>{" "}
      {choice.hint}
    </li>
  );
}

/** Whether this is the host of a table that is still waiting for its first players. */
export function isChoosingRules(table: Table): boolean {
  if (!table.seat.host || table.solo) return false;
  return table.characters.length < (table.hasGM ? 1 : 2);
}

/** Shows the host of a new table which rules it plays by, and changes them in one tap. */
export function StartingRules({ folded }: { folded?: boolean }) {
  const table = useTable();
  if (!isChoosingRules(table)) return null;
  return (
    <section class={folded ? undefined : "starting-rules panel"} aria-label="Rules">
      {!folded && <h2 class="eyebrow">Rules</h2>}
      <RulePresets
        folded={folded}
        values={table.room.options}
        onPick={(args) => table.play({ actor: GM, verb: "options", args })}
      />
    </section>
  );
}
