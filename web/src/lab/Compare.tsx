import { SlidersHorizontal } from "lucide-preact";
import { Button } from "../ui/Button";
import type { Info, Result } from "../wire.gen";
import { duelsBasis } from "./Duels";
import { fightsBasis } from "./Fight";
import { Figure, LargerRun } from "./Figure";
import { count, estimate, interval, signed } from "./figures";
import { DUELS, FIGHTS } from "./games";
import { choiceOf, differences, nameOf, type Options } from "./OptionsDialog";
import type { Run } from "./run";

/** A set of options, and how the lab's fights go under it. */
export interface Trial {
  options: Options;
  duels: Run<"duels">;
  fights: Run<"fights">;
}

interface Measure {
  value: number;
  interval?: number[];
}

interface Line {
  label: string;
  /** Set for a mean. Anything else is a share of fights. */
  mean?: boolean;
  measures: (Measure | undefined)[];
}

const LETTERS = ["A", "B"];

interface CompareProps {
  info: Info;
  trials: [Trial, Trial];
  onEdit: (side: number) => void;
}

export function Compare({ info, trials, onEdit }: CompareProps) {
  const runs = trials
    .flatMap((trial) => [trial.duels, trial.fights])
    .filter((run) => run.value || run.stale || run.error);
  const changed = differences(info, trials[0].options, trials[1].options);
  const results = trials.map((trial) => trial.fights.value);
  const matrices = trials.map((trial) => trial.duels.value);
  const ofFight = (read: (result: Result) => Measure) => results.map((result) => result && read(result));
  const fight: Line[] = [
    { label: "The party wins", measures: ofFight((r) => ({ value: r.win_rate, interval: r.win_rate_interval })) },
    { label: "Someone goes down", measures: ofFight((r) => ({ value: r.down_rate })) },
    { label: "Rounds", mean: true, measures: ofFight((r) => ({ value: r.rounds.mean })) },
    { label: "Damage taken", mean: true, measures: ofFight((r) => ({ value: r.damage.taken })) },
    ...(results[0]?.heroes ?? []).map(({ name }, i) => ({
      label: `${name}’s share`,
      measures: ofFight((r) => ({ value: r.heroes[i]?.share ?? 0 })),
    })),
  ];
  const duels: Line[] = (matrices[0]?.matrix ?? []).map(({ name }, i) => ({
    label: name,
    measures: matrices.map((matrix) => {
      const record = matrix?.matrix[i]?.overall;
      return record?.fights ? { value: record.win_rate, interval: record.win_rate_interval } : undefined;
    }),
  }));
  function enlarge() {
    for (const trial of trials) {
      trial.duels.enlarge(DUELS.large);
      trial.fights.enlarge(FIGHTS.large);
    }
  }
  return (
    <Figure
      title="What do the options change?"
      basis="Estimates"
      about="The same duels and the same fight under two sets of rule options. The rest of this page uses A."
      runs={runs}
      class="lab__wide"
    >
      <div class="compare">
        <div class="compare__trials">
          {trials.map(({ options }, side) => (
            <div key={side} class="trial">
              <div class="row">
                <h3 class="grow">
                  {LETTERS[side]}: {nameOf(info, options)}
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
        {matrices[0] && <Sides title="Duels won" bases={matrices.map((m) => m && duelsBasis(m))} lines={duels} />}
        {results[0] && <Sides title="Your fight" bases={results.map((r) => r && fightsBasis(r))} lines={fight} />}
      </div>
      <div class="row titled-panel__foot">
        <p class="chart-key grow">Small figures are 95% intervals. Where two overlap, the change may be only luck.</p>
        <LargerRun runs={runs} label={`Run both with ${count(FIGHTS.large)} fights`} onStart={enlarge} />
      </div>
    </Figure>
  );
}

function Sides({ title, bases, lines }: { title: string; bases: (string | undefined)[]; lines: Line[] }) {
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
        {lines.map(({ label, mean, measures }, i) => {
          const [a, b] = measures;
          return (
            <tr key={i}>
              <th scope="row">{label}</th>
              {measures.map((measure, side) => (
                <td key={side}>
                  {measure ? (mean ? measure.value.toFixed(1) : estimate(measure.value)) : "–"}{" "}
                  {measure?.interval && <small>{interval(measure.interval)}</small>}
                </td>
              ))}
              <td>
                <b>{a && b ? signed((b.value - a.value) * (mean ? 1 : 100)) : "–"}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
