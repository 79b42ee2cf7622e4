import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Stepper } from "../ui/Controls";
import type { LabCurve } from "../wire.gen";
import { Figure } from "./Figure";
import { capital, exact } from "./figures";
import type { Bench } from "./games";
import type { Options } from "./OptionsDialog";
import { useRun } from "./run";

interface Drawn {
  curves: LabCurve[];
  names: string[];
}

export function Curves({ game, bench, options }: { game: string; bench: Bench; options: Options }) {
  const [sizes, setSizes] = useState(bench.lines.map((line) => String(line.attempt.size)));
  const [asTable, setAsTable] = useState(false);
  const fit = (typed = "") => Math.min(Math.max(Math.round(Number(typed)), 1), bench.largestHand);
  const attempts = bench.lines.map((line, i) => ({ ...line.attempt, size: fit(sizes[i]), options }));
  const run = useRun(game, "curves", { attempts });
  const drawn = run.value && {
    curves: run.value.curves,
    names: bench.lines.map((line, i) => `${line.label} ${run.order?.attempts[i]?.size}`),
  };
  return (
    <Figure title="How hard is “hard”?" basis="Exact" about={bench.curves} runs={[run]} class="titled-panel--tall">
      <div class="chart-lines">
        {bench.lines.map((line, i) => (
          <div key={i} class={`series--${i}`}>
            <span class="row">
              <svg viewBox="0 0 36 6" aria-hidden="true">
                <polyline points="2,3 34,3" />
              </svg>
              {line.label} {fit(sizes[i])}
            </span>
            <Stepper
              label={`cards for line ${i + 1}`}
              value={sizes[i] ?? ""}
              min={1}
              max={bench.largestHand}
              onChange={(size) => setSizes(sizes.map((old, n) => (n === i ? size : old)))}
            />
          </div>
        ))}
      </div>
      {drawn && (
        <>
          {asTable ? <Chances {...drawn} /> : <Chart {...drawn} />}
          <p class="chart-key chart-key--links">
            <a class="grow" href={`#/rules/${game}/${bench.curveRule}`}>
              Rule {bench.curveRule}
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
    </Figure>
  );
}

function csv({ curves, names }: Drawn): string {
  const rows = curves.flatMap(({ points }, i) =>
    points.map((point) => `"${names[i]}",${point.against},${point.chance},${point.fraction.replace("/", ",")}`),
  );
  return [`who,${curves[0]?.scale},chance,numerator,denominator`, ...rows, ""].join("\r\n");
}

function Chances({ curves, names }: Drawn) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="plot plot--table" tabIndex={0} aria-label="Chances">
      <table class="data-table">
        <thead>
          <tr>
            {[capital(curves[0]?.scale ?? ""), ...names].map((name, i) => (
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
                  {exact(points[at]?.chance ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Below this width in pixels the names of the targets would collide. */
const ROOM_FOR_NAMES = 520;

/** Drawn at its real size, so that its text is as large on a phone. */
function Chart({ curves, names }: Drawn) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);

  const points = curves[0]?.points ?? [];
  const named = points.some((point) => point.label);
  const isTick = (at: number) => (named ? points[at]?.label : at % 2 === 0);
  const showNames = named && width >= ROOM_FOR_NAMES;
  const [left, floor] = [44, height - (showNames ? 44 : 28)];
  const x = (at: number) => left + 8 + (at * (width - left - 20)) / (points.length - 1);
  const y = (chance: number) => floor - chance * (floor - 12);
  return (
    <div ref={frame} class="plot">
      {width > 0 && (
        <svg
          class="chart"
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={`Chance by ${curves[0]?.scale} for ${names.join("; ")}. The table has the figures.`}
        >
          {[0, 25, 50, 75, 100].map((percent) => (
            <g key={percent}>
              <path class="chart__gridline" d={`M${left} ${y(percent / 100)}H${width}`} />
              <text x={left - 8} y={y(percent / 100) + 4} text-anchor="end">
                {percent}%
              </text>
            </g>
          ))}
          {points.map(
            ({ against, label }, at) =>
              isTick(at) && (
                <g key={against} transform={`translate(${x(at)} ${floor})`} text-anchor="middle">
                  <text class="chart__tick" y={23}>
                    {against}
                  </text>
                  {showNames && <text y={40}>{label}</text>}
                </g>
              ),
          )}
          {curves.map((curve, i) => (
            <g key={i} class={`series--${i}`}>
              <polyline points={curve.points.map(({ chance }, at) => `${x(at)},${y(chance)}`).join(" ")} />
              {curve.points.map(
                ({ against, chance }, at) =>
                  isTick(at) && (
                    <circle key={against} cx={x(at)} cy={y(chance)} r={4.5}>
                      <title>{`${names[i]} against ${against}: ${exact(chance)}`}</title>
                    </circle>
                  ),
              )}
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
