import { classNames, Face } from "../art";
import type { Run } from "../lab/run";
import { site } from "../lib/api";
import { useLoad } from "../lib/hooks";
import { presetsOf } from "../lib/presets";
import { Button } from "../ui/Button";
import { Pills } from "../ui/Controls";
import { TagLabel } from "../ui/TagLabel";
import type { Chart } from "../wire.gen";

interface BalanceReportProps {
  run: Run<"trial">;
  game: string;
  preset: string;
  onPreset: (id: string) => void;
  /** The entry's current name. The results may have an older one, since renaming starts no new test. */
  name?: string;
  invalid: boolean;
}

/** How a design does in the lab, against what is built in. */
export function BalanceReportView({ run, game, preset, onPreset, name, invalid }: BalanceReportProps) {
  const info = useLoad(site, []).value?.games.find(({ id }) => id === game);
  const presets = info ? presetsOf(info).map(({ id, label }) => ({ value: id, label })) : [];
  const testedName = run.request?.design.values?.name;
  return (
    <section class="findings" aria-label="Is it fair?" aria-busy={!!run.stale}>
      <div class="row">
        <h3 class="eyebrow grow">Is it fair?</h3>
        {run.stale && <span class="tag tag--gold">Dealing…</span>}
      </div>
      <Pills label="Rules to try it under" choices={presets} chosen={[preset]} onPick={onPreset} />
      {invalid && <p class="small muted">The lab tries it as soon as it is within the limits.</p>}
      {run.error && !invalid && (
        <p class="warning row" role="alert">
          <span class="grow">{run.error}</span>
          <Button size="s" onClick={run.retry}>
            Try again
          </Button>
        </p>
      )}
      {run.value?.charts?.map((chart) => (
        <BarChart key={chart.title} chart={chart} rename={(old) => (old === testedName && name) || old} />
      ))}
    </section>
  );
}

/** The verdict and the design's own figure in one line, which stays in view while the form is filled in. */
export function VerdictLine({ run, onOpen }: { run: Run<"trial">; onOpen: () => void }) {
  const chart = run.value?.charts?.[run.value.headline ?? 0];
  const figure = chart?.verdict && chart.bars?.find(({ mine }) => mine)?.text;
  const standIn = run.stale ? "Dealing…" : (run.error ?? chart?.note);
  if (!chart?.verdict && !standIn) return null;
  return (
    <button type="button" class="design__verdict" aria-busy={!!run.stale} onClick={onOpen}>
      {chart?.verdict ? <TagLabel tag={chart.verdict} /> : <span class="muted">{standIn}</span>}
      <span class="link">{figure ? `${figure} · Figures` : "Figures"}</span>
    </button>
  );
}

function BarChart({ chart, rename }: { chart: Chart; rename: (name: string) => string }) {
  return (
    <section class="trial" aria-label={chart.title}>
      <div class="row trial__head">
        <h4 class="display grow">{chart.title}</h4>
        {chart.verdict && <TagLabel tag={chart.verdict} />}
      </div>
      {chart.about && <p class="small muted">{chart.about}</p>}
      {chart.bars && (
        <ul class="bars">
          {chart.bars.map((bar, i) => (
            <li key={i} class={classNames(bar.mine && "bars__mine")}>
              <span class="row">
                {bar.face && <Face who={bar.face} />}
                <span class="bars__name">{bar.mine ? rename(bar.name) : bar.name}</span>
              </span>
              <span class="bars__track">
                <i style={{ width: `${bar.length * 100}%` }} />
              </span>
              <span class="bars__value">{bar.text}</span>
              <span>{bar.tag && <TagLabel tag={bar.tag} />}</span>
            </li>
          ))}
        </ul>
      )}
      {(chart.note || chart.basis) && (
        <p class="tiny muted">{[chart.basis && `${chart.basis}.`, chart.note].filter(Boolean).join(" ")}</p>
      )}
    </section>
  );
}
