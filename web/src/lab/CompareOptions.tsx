import { SlidersHorizontal } from "lucide-preact";
import { formatCount } from "../lib/words";
import { Button } from "../ui/Button";
import type { Info, Result } from "../wire.gen";
import { duelsBasis } from "./Duels";
import { fightsBasis } from "./FightResult";
import { formatChange, formatEstimate, formatInterval } from "./format";
import { LabPanel } from "./LabPanel";
import { LargerRun } from "./LargerRun";
import { choiceOf, differences, type Options, optionsName } from "./OptionsDialog";
import type { Run } from "./run";
import { DUELS, FIGHTS } from "./runSizes";

/** One set of rule options, with the lab's results under it. */
export interface Variant {
  options: Options;
  duels: Run<"duels">;
  fights: Run<"fights">;
}

interface Measure {
  value: number;
  interval?: number[];
}

interface MeasureRow {
  label: string;
  /** Set for a mean. Anything else is a share of fights. */
  mean?: boolean;
  measures: (Measure | undefined)[];
}

const LETTERS = ["A", "B"];

interface CompareOptionsProps {
  info: Info;
  variants: [Variant, Variant];
  onEdit: (side: number) => void;
}

/** The results under two sets of rule options, side by side. */
export function CompareOptions({ info, variants, onEdit }: CompareOptionsProps) {
  const runs = variants
    .flatMap((variant) => [variant.duels, variant.fights])
    .filter((run) => run.value || run.stale || run.error);
  const changed = differences(info, variants[0].options, variants[1].options);
  const results = variants.map((variant) => variant.fights.value);
  const matrices = variants.map((variant) => variant.duels.value);
  const ofFight = (read: (result: Result) => Measure) => results.map((result) => result && read(result));
  const fight: MeasureRow[] = [
    { label: "The party wins", measures: ofFight((r) => ({ value: r.win_rate, interval: r.win_rate_interval })) },
    { label: "Someone goes down", measures: ofFight((r) => ({ value: r.down_rate })) },
    ...(results.some((result) => result?.death_rate)
      ? [{ label: "Someone dies", measures: ofFight((r) => ({ value: r.death_rate })) }]
      : []),
    { label: "Rounds", mean: true, measures: ofFight((r) => ({ value: r.rounds.mean })) },
    { label: "Damage taken", mean: true, measures: ofFight((r) => ({ value: r.damage.taken })) },
    ...(results[0]?.heroes ?? []).map(({ name }, i) => ({
      label: `${name}’s share`,
      measures: ofFight((r) => ({ value: r.heroes[i]?.share ?? 0 })),
    })),
  ];
  const duels: MeasureRow[] = (matrices[0]?.matrix ?? []).map(({ name }, i) => ({
    label: name,
    measures: matrices.map((matrix) => {
      const record = matrix?.matrix[i]?.overall;
      return record?.fights ? { value: record.win_rate, interval: record.win_rate_interval } : undefined;
    }),
  }));
  function runLarger() {
    for (const variant of variants) {
      variant.duels.runLarger(DUELS.large);
      variant.fights.runLarger(FIGHTS.large);
    }
  }
  return (
    <LabPanel
      title="What do the options change?"
      basis="Estimates"
      about="The same duels and the same fight under two sets of rule options. The rest of this page uses A."
      runs={runs}
      class="lab__wide"
    >
      <div class="compare">
        <div class="compare__trials">
          {variants.map(({ options }, side) => (
            <div key={side} class="trial">
              <div class="row">
                <h3 class="grow">
                  {LETTERS[side]}: {optionsName(info, options)}
                </h3>
                <Button size="s" icon={SlidersHorizontal} onClick={() => onEdit(side)}>
                  Change {LETTERS[side]}
                </Button>
              </div>
              <ul class="small">
                {changed.map((option) => (
                  <li key={option.id}>
                    <span class="muted">{option.label}:</span> {choiceOf(option, options)?.label}
                  </li>
                ))}
                {changed.length === 0 && <li class="muted">The same options as {LETTERS[1 - side]}.</li>}
              </ul>
            </div>
          ))}
        </div>
        {matrices[0] && <MeasureTable title="Duels won" bases={matrices.map((m) => m && duelsBasis(m))} rows={duels} />}
        {results[0] && <MeasureTable title="Your fight" bases={results.map((r) => r && fightsBasis(r))} rows={fight} />}
      </div>
      <div class="row titled-panel__foot">
        <p class="chart-key grow">Small figures are 95% intervals. Where two overlap, the change may be only luck.</p>
        <LargerRun runs={runs} label={`Run both with ${formatCount(FIGHTS.large)} fights`} onStart={runLarger} />
      </div>
    </LabPanel>
  );
}

function MeasureTable({ title, bases, rows }: { title: string; bases: (string | undefined)[]; rows: MeasureRow[] }) {
  return (
    <table class="data-table" aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {bases.map((basis, side) => (
            <th key={side} scope="col">
              <b>{LETTERS[side]}</b> <small>{basis}</small>
            </th>
          ))}
          <th scope="col">Change</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, mean, measures }, i) => {
          const [a, b] = measures;
          return (
            <tr key={i}>
              <th scope="row">{label}</th>
              {measures.map((measure, side) => (
                <td key={side}>
                  {formatMeasure(measure, mean)}{" "}
                  {measure?.interval && <small>{formatInterval(measure.interval)}</small>}
                </td>
              ))}
              <td>
                <b>{a && b ? formatChange((b.value - a.value) * (mean ? 1 : 100)) : "–"}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function formatMeasure(measure: Measure | undefined, mean?: boolean): string {
  if (!measure) return "–";
  return mean ? measure.value.toFixed(1) : formatEstimate(measure.value);
}
