import { CREAM, Line } from "../../shapes";
import { At, DARK_WOOD, type FilledSpot, Glow, Repeated, Shade, type Spot } from "./canvas";

interface Band {
  y: number;
  fill: string;
}

/** Two paler bands of sky, towards the horizon. */
export function Haze({ high, low }: { high: string; low: string }) {
  return (
    <>
      <path fill={high} d="M0 48q80-12 160-4t160-6v142H0z" />
      <path fill={low} d="M0 80q90-10 170-3t150-5v108H0z" />
    </>
  );
}

export function Stars() {
  const large = "M22 18h.1M74 34h.1M118 12h.1M176 24h.1M232 10h.1M296 30h.1";
  const small = "M44 44h.1M56 10h.1M98 26h.1M142 36h.1M204 40h.1M258 42h.1M274 14h.1M10 52h.1M160 6h.1M310 56h.1";
  return (
    <g opacity=".8">
      <Line stroke={CREAM} d={large} width={1.6} />
      <Line stroke={CREAM} d={small} width={0.9} />
    </g>
  );
}

/** The sun or the moon, centred on x and y. */
export function Disc({ x, y, size = 1, fill = CREAM }: Spot & { fill?: string }) {
  return (
    <>
      <Glow x={x} y={y} radius={40 * size} fill={fill} />
      <circle fill={fill} cx={x} cy={y} r={11 * size} />
    </>
  );
}

export function Cloud({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-30 0q0-7 10-7 2-9 13-8 7-8 16 1 11-1 12 7 9 0 9 7z" />
    </At>
  );
}

export function Birds({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <Line stroke={fill} d="M-5 0q3-3 5 1 2-4 5-1M12-8q2-2 4 1 2-3 4-1M-20-6q2-2 3 1 1-3 3-1" width={1} />
    </At>
  );
}

export function Hills({ y, fill }: Band) {
  return <path fill={fill} d={`M0 ${y}q36-22 84-6t86-4 80 0 70-4V180H0z`} />;
}

export function Mesas({ y, fill }: Band) {
  const skyline = "l14-5 6-22h34l6 18 22 9h26l8-6 3-12h10l4 13 14 5h66l16-8 5-26h28l3 9h17l6 18 32 7";
  return <path fill={fill} d={`M0 ${y}${skyline}V180H0z`} />;
}

export function Peaks({ y, fill }: Band) {
  return <path fill={fill} d={`M0 ${y}l30-30 20 14 30-34 38 42 24-16 30 20 44-44 26 26 18-12 34 30 26-14V180H0z`} />;
}

export function Ground({ y, fill }: Band) {
  return <path fill={fill} d={`M0 ${y}q80-7 160-2t160-3V180H0z`} />;
}

export function Water({ y, fill, ripple }: Band & { ripple: string }) {
  const ripples = `M20 ${y + 7}h22m40 3h14m110-3h26m36 4h20M50 ${y + 20}h30m50 4h26m60-3h34M14 ${y + 38}h36m60 5h40m100-4h44`;
  return (
    <>
      <path fill={fill} d={`M0 ${y}h320V180H0z`} />
      <Line stroke={ripple} d={ripples} width={1.2} />
    </>
  );
}

/** Dried mud, across the foot of the picture. */
export function Cracks({ stroke }: { stroke: string }) {
  const cracks =
    "M70 176l16-12 26 2 12-9m-12 9 8 12M86 164l-8-9M186 178l10-13 24-2 16 10m-16-10 6-9m-30 11-16-7M140 170l16 2";
  return <Line stroke={stroke} d={cracks} width={1} />;
}

/** Dark grass in both lower corners, which sets the rest back. */
export function Verge({ fill }: { fill: string }) {
  return (
    <g fill={fill}>
      <path d="M0 152q40 2 76 28H0zM320 148q-46 6-84 32h84z" />
      <path d="M8 158l-3-22 8 17 3-26 4 26 9-17-3 24zM40 168l1-16 4 12 7-13-1 20zM290 162l-6-22 10 16 4-27 3 25 9-16-3 22z" />
    </g>
  );
}

export function Tree({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={DARK_WOOD} d="M-3 0l1-14-7-10h3l6 6 6-7h3l-7 11 1 14z" />
      <path fill={fill} d="M-14-19q-13-5-6-16-1-13 12-12 9-10 18 0 14 1 11 13 6 13-9 15-12 3-26 0z" />
      <Shade d="M-14-19q-9-3-8-11 20 8 43-4 6 13-9 15-12 3-26 0z" />
    </At>
  );
}

export function Pine({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M0-46l8 16H4l9 13H7l10 12H2v5h-4v-5h-15l10-12h-6l9-13h-4z" />
    </At>
  );
}

export function Cactus({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <Line stroke={fill} d="M0-2v-36" width={6} />
      <Line stroke={fill} d="M0-14q-10 0-10-7v-7M0-20q10 0 10-7v-6" width={4.5} />
    </At>
  );
}

export function Rock({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-16 0l4-11 10-6 12 4L17 0z" />
      <Shade d="M-2-17l12 4L17 0H2z" />
    </At>
  );
}

/** Six posts and two rails, to the right of its spot. */
export function Fence({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <Repeated times={6} step={14}>
        <path fill={fill} d="M0 0v-17h2.5V0z" />
      </Repeated>
      <Line stroke={fill} d="M0-13h72M0-6h72" />
    </At>
  );
}
