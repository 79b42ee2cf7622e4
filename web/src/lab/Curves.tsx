import { useState } from "preact/hooks";
import { Stepper } from "../ui/Controls";
import type { Info } from "../wire.gen";
import type { NamedCurves } from "./CurveChart";
import { CurveChart } from "./CurveChart";
import { capitalize, formatExact } from "./format";
import { LabPanel } from "./LabPanel";
import type { Options } from "./OptionsDialog";
import { useRun } from "./run";

/** The exact chance of passing a check at each difficulty, for a few sizes of hand. */
export function Curves({ info, options }: { info: Info; options: Options }) {
  const { id: game, lab } = info;
  const [sizes, setSizes] = useState(lab.chartLines.map((line) => String(line.attempt.size ?? 1)));
  const [asTable, setAsTable] = useState(false);
  const clampSize = (typed = "") => Math.min(Math.max(Math.round(Number(typed)), 1), lab.largestHand);
  const attempts = lab.chartLines.map((line, i) => ({ ...line.attempt, size: clampSize(sizes[i]), options }));
  const run = useRun(game, "curves", { attempts });
  const drawn = run.value && {
    curves: run.value.curves,
    names: lab.chartLines.map((line, i) => `${line.label} ${run.request?.attempts[i]?.size}`),
  };
  return (
    <LabPanel title="How hard is “hard”?" basis="Exact" about={lab.chartAbout} runs={[run]} class="titled-panel--tall">
      <div class="chart-lines">
        {lab.chartLines.map((line, i) => (
          <div key={i} class={`series--${i}`}>
            <span class="row">
              <svg viewBox="0 0 36 6" aria-hidden="true">
                <polyline points="2,3 34,3" />
              </svg>
              {line.label} {clampSize(sizes[i])}
            </span>
            <Stepper
              label={`cards for line ${i + 1}`}
              value={sizes[i] ?? ""}
              min={1}
              max={lab.largestHand}
              onChange={(size) => setSizes(sizes.map((old, n) => (n === i ? size : old)))}
            />
          </div>
        ))}
      </div>
      {drawn && (
        <>
          {asTable ? <ChanceTable {...drawn} /> : <CurveChart {...drawn} />}
          <p class="chart-key chart-key--links">
            <a class="grow" href={`#/rules/${game}/${lab.chartRule}`}>
              Rule {lab.chartRule}
            </a>
            <button type="button" onClick={() => setAsTable(!asTable)}>
              Show as a {asTable ? "chart" : "table"}
            </button>
            <a download={`${game}-chances.csv`} href={`data:text/csv;charset=utf-8,${encodeURIComponent(csv(drawn))}`}>
              Download CSV
            </a>
          </p>
        </>
      )}
    </LabPanel>
  );
}

function csv({ curves, names }: NamedCurves): string {
  const rows = curves.flatMap(({ points }, i) =>
    points.map((point) => `"${names[i]}",${point.against},${point.chance},${point.fraction.replace("/", ",")}`),
  );
  return [`who,${curves[0]?.scale},chance,numerator,denominator`, ...rows, ""].join("\r\n");
}

function ChanceTable({ curves, names }: NamedCurves) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="plot plot--table" tabIndex={0} aria-label="Chances">
      <table class="data-table">
        <thead>
          <tr>
            {[capitalize(curves[0]?.scale ?? ""), ...names].map((name, i) => (
              <th key={i} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {curves[0]?.points.map(({ against, label }, at) => (
            <tr key={against}>
              <th scope="row">
                {against} <span class="muted">{label}</span>
              </th>
              {curves.map(({ points }, i) => (
                <td key={i} title={points[at]?.fraction}>
                  {formatExact(points[at]?.chance ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
