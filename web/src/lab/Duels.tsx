import { useState } from "preact/hooks";
import { formatCount, leftOutNote } from "../lib/words";
import type { Matrix, Row } from "../wire.gen";
import { formatEstimate, formatInterval, outOf100 } from "./format";
import { LabPanel } from "./LabPanel";
import type { ReplayTarget } from "./ReplayDialog";
import type { Run } from "./run";

const BANDS = [
  { below: 35, label: "Under 35" },
  { below: 45, label: "35–44" },
  { below: 56, label: "Even" },
  { below: 66, label: "56–65" },
  { below: 101, label: "Over 65" },
];

const bandOf = (share: number): number => BANDS.findIndex(({ below }) => Math.round(share * 100) < below);

const ARROW_STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function duelsBasis(matrix: Matrix): string {
  if (matrix.interrupted) return `${formatCount(matrix.fights)} duels, then time ran out`;
  return `${formatCount(matrix.matrix[0]?.against[0]?.fights ?? 0)} duels a pair`;
}

export function Duels({ run, onReplay }: { run: Run<"duels">; onReplay: (replaying: ReplayTarget) => void }) {
  const { value, request } = run;
  const replay = (row: Row, other: Row) =>
    onReplay({
      title: `${row.name} against ${other.name}`,
      lineup: { party: [row.class], foes: [other.class], options: request?.options, first: "alternate" },
      fights: request?.fights ?? 1,
      winners: [row.name, other.name],
    });
  return (
    <LabPanel
      title="Who wins a duel?"
      basis={value && `Estimate: ${duelsBasis(value)}`}
      about="Percent of duels the row’s class wins against the column’s. Each goes first half the time."
      runs={[run]}
      class="titled-panel--tall"
    >
      {value && (
        <>
          <Heatmap rows={value.matrix} onPick={replay} />
          <p class="chart-key">
            {BANDS.map(({ label }, band) => (
              <span key={label}>
                <i class={`heatmap--${band}`} />
                {label}
              </span>
            ))}
            <span class="chart-key__end">Pick a square to replay a duel</span>
          </p>
          {value.left_out && <p class="chart-key">{leftOutNote(value.left_out)}</p>}
          {value.unfinished > 0 && (
            <p class="chart-key">
              {formatCount(value.unfinished)} of {formatCount(value.fights)} duels ended in a stand-off, which neither
              side wins.
            </p>
          )}
        </>
      )}
    </LabPanel>
  );
}

/** The grid of win rates. It is one stop for Tab, and the arrow keys move between squares, skipping the diagonal. */
function Heatmap({ rows, onPick }: { rows: Row[]; onPick: (row: Row, other: Row) => void }) {
  const [stop, setStop] = useState("0 1");
  function move(event: KeyboardEvent, y: number, x: number) {
    const [down, right] = ARROW_STEPS[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const reach = y + down === x + right ? 2 : 1;
    const table = (event.target as Element).closest("table");
    table?.querySelector<HTMLElement>(`[data-at="${y + down * reach} ${x + right * reach}"]`)?.focus();
  }
  return (
    <table class={rows.length > 4 ? "heatmap heatmap--many" : "heatmap"} aria-label="Percent of duels won">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">Class</span>
          </th>
          {[...rows.map((row) => row.name), "Mean"].map((name) => (
            <th key={name} scope="col">
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, y) => (
          <tr key={row.class}>
            <th scope="row">{row.name}</th>
            {rows.map((other, x) => {
              const cell = row.against[x];
              if (x === y || !cell?.fights) {
                return (
                  <td key={other.class} class="heatmap__same">
                    –
                  </td>
                );
              }
              const at = `${y} ${x}`;
              const record = `${formatEstimate(cell.win_rate, 0)} of ${formatCount(cell.fights)} duels`;
              const description = `${row.name} beats ${other.name} in ${record}`;
              return (
                <td key={other.class} class={`heatmap--${bandOf(cell.win_rate)}`}>
                  <button
                    type="button"
                    data-at={at}
                    tabIndex={at === stop ? 0 : -1}
                    aria-label={`${description}. Replay one`}
                    title={`95% interval: ${formatInterval(cell.win_rate_interval)}`}
                    onFocus={() => setStop(at)}
                    onKeyDown={(event) => move(event, y, x)}
                    onClick={() => onPick(row, other)}
                  >
                    {outOf100(cell.win_rate)}
                  </button>
                </td>
              );
            })}
            <td class="heatmap__mean">{row.overall.fights ? outOf100(row.overall.win_rate) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
