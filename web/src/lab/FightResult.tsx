import { Face } from "../art";
import { formatCount, leftOutNote } from "../lib/words";
import { Button } from "../ui/Button";
import { GradeTag } from "../ui/GradeTag";
import type { Result } from "../wire.gen";
import { formatEstimate, formatInterval } from "./format";
import { LabPanel } from "./LabPanel";
import { LargerRun } from "./LargerRun";
import type { ReplayTarget } from "./ReplayDialog";
import type { Run } from "./run";
import { FIGHTS } from "./runSizes";

export const fightsBasis = (result: Result): string =>
  `${formatCount(result.fights)} fights${result.interrupted ? ", then time ran out" : ""}`;

export function FightResult({ run, onReplay }: { run: Run<"fights">; onReplay: (replaying: ReplayTarget) => void }) {
  const { value: result, request } = run;
  function replay(worst: boolean) {
    if (!result || !request) return;
    const { party, foes, options, first } = request;
    onReplay({
      title: "The party against the foes",
      lineup: { party, foes, options, first },
      fights: result.fights,
      worst: result.worst_fight,
      start: worst ? result.worst_fight : 1,
      winners: ["The party", "The other side"],
    });
  }
  return (
    <LabPanel
      title="How does it go?"
      basis={result && `Estimate: ${fightsBasis(result)}`}
      about="Quick bots play both sides, from fresh hands and full health."
      runs={[run]}
    >
      {!result && !run.stale && !run.error && <p>A fight needs at least one hero and one foe.</p>}
      {result && (
        <>
          <Verdict result={result} />
          <HeroTable result={result} />
          <div class="row titled-panel__foot">
            <Button size="s" onClick={() => replay(true)}>
              Replay the worst
            </Button>
            <Button size="s" onClick={() => replay(false)}>
              Replay any fight
            </Button>
            <LargerRun
              runs={[run]}
              label={`Run ${formatCount(FIGHTS.large)} fights`}
              onStart={() => run.runLarger(FIGHTS.large)}
            />
          </div>
        </>
      )}
    </LabPanel>
  );
}

function Verdict({ result }: { result: Result }) {
  const { rounds, damage } = result;
  const deaths = result.death_rate > 0 ? `and dies in ${formatEstimate(result.death_rate)}` : "of fights";
  const facts = [
    ["Rounds", rounds.mean.toFixed(1), `nine in ten within ${rounds.p90}`],
    ["Someone goes down", formatEstimate(result.down_rate), deaths],
    ["Damage taken", damage.taken.toFixed(1), `and ${damage.dealt.toFixed(1)} dealt`],
  ];
  return (
    <>
      <p class="verdict" role="status">
        <span class="num">{formatEstimate(result.win_rate)}</span>{" "}
        <span class="grow">
          <b>of fights are won by the party</b>{" "}
          <span class="small muted">95% interval: {formatInterval(result.win_rate_interval)}</span>
        </span>{" "}
        <GradeTag grade={result.grade} />
      </p>
      {result.unfinished > 0 && (
        <p class="small muted">{formatCount(result.unfinished)} ended in a stand-off, which neither side wins.</p>
      )}
      {result.left_out && <p class="small muted">{leftOutNote(result.left_out)}</p>}
      <dl class="facts">
        {facts.map(([term, figure, note]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd class="num">{figure}</dd>
            <dd class="tiny muted">{note}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function HeroTable({ result }: { result: Result }) {
  return (
    <table class="data-table" aria-label="Each hero’s part">
      <thead>
        <tr>
          <th scope="col">Hero</th>
          <th scope="col" class="data-table__wide">
            Share of damage
          </th>
          <th scope="col">Dealt</th>
          <th scope="col">Taken</th>
          <th scope="col">Goes down</th>
        </tr>
      </thead>
      <tbody>
        {result.heroes.map((hero, i) => (
          <tr key={i}>
            <th scope="row">
              <span class="row">
                <Face who={hero.face} />
                {hero.name}
              </span>
            </th>
            <td>
              <span class="row share">
                <span class="grow">
                  <i style={{ width: `${hero.share * 100}%` }} />
                </span>
                <span>{formatEstimate(hero.share, 0)}</span>
              </span>
            </td>
            <td>{hero.damage.dealt.toFixed(1)}</td>
            <td>{hero.damage.taken.toFixed(1)}</td>
            <td>{formatEstimate(hero.down_rate)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
