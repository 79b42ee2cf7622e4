import { Face } from "../art";
import { leftOutOf } from "../lib/words";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Controls";
import type { GameData, Result } from "../wire.gen";
import { Figure, LargerRun } from "./Figure";
import { capital, count, estimate, interval } from "./figures";
import { type Bench, FIGHTS } from "./games";
import type { Replaying } from "./ReplayDialog";
import { ask, type Lineup, type Run, SEED } from "./run";
import { Side } from "./Side";

interface BuilderProps {
  data: GameData;
  bench: Bench;
  lineup: Lineup;
  onChange: (change: Partial<Lineup>) => void;
}

export function Builder({ data: { info, catalog }, bench, lineup, onChange }: BuilderProps) {
  const classes = catalog.classes.map(({ name, face, tagline }) => ({ name, face, summary: tagline, values: {} }));
  const anyone = classes.slice(0, 1).map(({ name }) => name);
  const check = (party: string[], foes: string[]) => ask(info.id, "fights", { party, foes, fights: 1, seed: SEED });
  return (
    <Figure title="Set up a fight" about="Tap to add someone, and tap them in the line-up to take one away.">
      <Side
        title="The party"
        noun="hero"
        hint={bench.heroHint}
        members={lineup.party}
        offered={classes}
        check={(party) => check(party, anyone)}
        onChange={(party) => onChange({ party })}
      />
      <Side
        title="The foes"
        noun="foe"
        hint={bench.foeHint}
        members={lineup.foes}
        offered={[...catalog.foes, ...classes]}
        check={(foes) => check(anyone, foes)}
        onChange={(foes) => onChange({ foes })}
      />
      <Toggle
        label="The foes strike first"
        value={lineup.first === "foes"}
        onChange={(on) => onChange({ first: on ? "foes" : undefined })}
      />
    </Figure>
  );
}

export const fightsBasis = (result: Result): string =>
  `${count(result.fights)} fights${result.interrupted ? ", then time ran out" : ""}`;

const TONES: Record<string, string> = { easy: "good", fair: "gold", deadly: "harm" };

export function Outcome({ run, onReplay }: { run: Run<"fights">; onReplay: (replaying: Replaying) => void }) {
  const { value: result, order } = run;
  function replay(worst: boolean) {
    if (!result || !order) return;
    const { party, foes, options, first } = order;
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
    <Figure
      title="How does it go?"
      basis={result && `Estimate: ${fightsBasis(result)}`}
      about="Quick bots play both sides, from fresh hands and full health."
      runs={[run]}
    >
      {!result && !run.stale && !run.error && <p>A fight needs at least one hero and one foe.</p>}
      {result && (
        <>
          <Verdict result={result} />
          <Shares result={result} />
          <div class="row titled-panel__foot">
            <Button size="s" onClick={() => replay(true)}>
              Replay the worst
            </Button>
            <Button size="s" onClick={() => replay(false)}>
              Replay any fight
            </Button>
            <LargerRun
              runs={[run]}
              label={`Run ${count(FIGHTS.large)} fights`}
              onStart={() => run.enlarge(FIGHTS.large)}
            />
          </div>
        </>
      )}
    </Figure>
  );
}

function Verdict({ result }: { result: Result }) {
  const { rounds, damage } = result;
  const facts = [
    ["Rounds", rounds.mean.toFixed(1), `nine in ten within ${rounds.p90}`],
    ["Someone goes down", estimate(result.down_rate), "of fights"],
    ["Damage taken", damage.taken.toFixed(1), `and ${damage.dealt.toFixed(1)} dealt`],
  ];
  return (
    <>
      <p class="verdict" role="status">
        <span class="num">{estimate(result.win_rate)}</span>{" "}
        <span class="grow">
          <b>of fights are won by the party</b>{" "}
          <span class="small muted">95% interval: {interval(result.win_rate_interval)}</span>
        </span>{" "}
        <span class={`tag tag--${TONES[result.grade]}`}>{capital(result.grade)}</span>
      </p>
      {result.unfinished > 0 && (
        <p class="small muted">{count(result.unfinished)} never ended, which is a win for neither side.</p>
      )}
      {result.left_out && <p class="small muted">{leftOutOf(result.left_out)}</p>}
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

function Shares({ result }: { result: Result }) {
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
                <span>{estimate(hero.share, 0)}</span>
              </span>
            </td>
            <td>{hero.damage.dealt.toFixed(1)}</td>
            <td>{hero.damage.taken.toFixed(1)}</td>
            <td>{estimate(hero.down_rate)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
