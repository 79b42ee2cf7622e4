import type { ComponentChildren, JSX } from "preact";
import { INK } from "../shapes";

export type Portraits = Record<string, () => JSX.Element>;

/** A portrait of flat shapes on a 64 by 64 grid, over a background colour. The page crops it to a circle. */
export function Portrait({ background, children }: { background: string; children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" fill={background} />
      {children}
    </svg>
  );
}

export function Shoulders({ fill }: { fill: string }) {
  return <path fill={fill} d="M5 64q2-16 27-17 25 1 27 17z" />;
}

export function Eyes({ y, gap = 5.5 }: { y: number; gap?: number }) {
  return (
    <Mirrored>
      <ellipse fill={INK} cx={32 - gap} cy={y} rx="1.6" ry="1.9" />
    </Mirrored>
  );
}

/** Draws its shapes on both sides of the face. */
export function Mirrored({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}
