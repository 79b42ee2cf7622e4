import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LabCurve } from "../wire.gen";
import { formatExact } from "./format";

export interface NamedCurves {
  curves: LabCurve[];
  names: string[];
}

/** Below this width in pixels the names of the targets would collide. */
const MIN_WIDTH_FOR_NAMES = 520;

/** The chart is drawn at its real size in pixels, so that its text does not shrink on a phone. */
export function CurveChart({ curves, names }: NamedCurves) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize(entry.contentRect);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const points = curves[0]?.points ?? [];
  const named = points.some((point) => point.label);
  const isTick = (at: number) => (named ? points[at]?.label : at % 2 === 0);
  const showNames = named && width >= MIN_WIDTH_FOR_NAMES;
  const left = 44;
  const floor = height - (showNames ? 44 : 28);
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
                      <title>{`${names[i]} against ${against}: ${formatExact(chance)}`}</title>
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
