import type { ComponentChildren, FunctionComponent } from "preact";

export interface Place {
  title: string;
  Drawing: FunctionComponent;
}

export type Places = Record<string, Place>;

export const FLAME = "#f08a3c";
export const LAMPLIGHT = "#ffe9a0";
export const WOOD = "#8a5a34";
export const DARK_WOOD = "#54351f";
export const IRON = "#39424e";
export const STEEL = "#9fafbc";
export const RED = "#b8402f";
export const BONE = "#e6dcc0";

interface Parent {
  children: ComponentChildren;
}

/** Where a part stands: x and y are the middle of its foot. */
export interface Spot {
  x: number;
  y: number;
  size?: number;
}

export interface FilledSpot extends Spot {
  fill: string;
}

/** A place of flat shapes on a 320 by 180 grid. A phone shows only the middle half, so the subject belongs there. */
export function Canvas({ background, children }: Parent & { background: string }) {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="180" fill={background} />
      {children}
    </svg>
  );
}

/** Draws its shapes around a spot, turned clockwise by some degrees. */
export function At({ x, y, size = 1, turn = 0, children }: Parent & Spot & { turn?: number }) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{children}</g>;
}

/** Draws its shapes several times, each a step to the right of the last, and a drop below it. */
export function Repeated({
  times,
  step = 0,
  drop = 0,
  children,
}: Parent & { times: number; step?: number; drop?: number }) {
  return (
    <>
      {Array.from({ length: times }, (_, i) => (
        <g key={i} transform={`translate(${i * step} ${i * drop})`}>
          {children}
        </g>
      ))}
    </>
  );
}

/** Draws its shapes on both sides of the picture. */
export function Mirrored({ children }: Parent) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 320 0)">{children}</g>
    </>
  );
}

/** Rings of light, centred on x and y. */
export function Glow({ x, y, radius, fill = LAMPLIGHT }: { x: number; y: number; radius: number; fill?: string }) {
  return (
    <g fill={fill} fill-opacity=".09">
      <circle cx={x} cy={y} r={radius} />
      <circle cx={x} cy={y} r={radius * 0.68} />
      <circle cx={x} cy={y} r={radius * 0.4} />
    </g>
  );
}

/** Darkens whatever is under it. */
export function Shade({ d }: { d: string }) {
  return <path fill="#120c24" opacity=".26" d={d} />;
}

/** Lightens whatever is under it. */
export function Beam({ d, fill = LAMPLIGHT }: { d: string; fill?: string }) {
  return <path fill={fill} opacity=".18" d={d} />;
}
