import { CREAM, GOLD, INK, Line } from "../../shapes";
import {
  At,
  BONE,
  DARK_WOOD,
  type FilledSpot,
  FLAME,
  Glow,
  IRON,
  LAMPLIGHT,
  RED,
  Repeated,
  Shade,
  type Spot,
  WOOD,
} from "./canvas";

export function Flame(spot: Spot) {
  return (
    <At {...spot}>
      <Glow x={0} y={-8} radius={36} />
      <path fill={FLAME} d="M0-24q3 8 7 11l2-5q7 16-9 18-15-2-9-15l3 4q0-8 6-13z" />
      <path fill={LAMPLIGHT} d="M0-13q9 11 0 13-8-2 0-13z" />
    </At>
  );
}

export function Campfire(spot: Spot) {
  return (
    <At {...spot}>
      <Flame x={0} y={-2} />
      <Line stroke={DARK_WOOD} d="M-13 1l24-5M13 1l-24-5" width={3.5} />
    </At>
  );
}

export function Candle(spot: Spot) {
  return (
    <At {...spot}>
      <Flame x={0} y={-14} size={0.35} />
      <path fill={CREAM} d="M-2-1v-13h4v13z" />
      <path fill={GOLD} d="M-5 0v-2H5v2z" />
    </At>
  );
}

/** A lantern, centred on x and y, that hangs from the top of the picture. */
export function Lantern({ x, y }: Spot) {
  return (
    <At x={x} y={y}>
      <Glow x={0} y={0} radius={46} />
      <Line stroke={INK} d={`M0-8V${-y}`} width={0.8} />
      <path fill={LAMPLIGHT} d="M-4-5h8l1 11H-5z" />
      <path fill={INK} d="M-6-5l6-5 6 5zM-6 6H6v2H-6z" />
      <path fill={FLAME} d="M0-2q4 6 0 7-4-1 0-7z" />
    </At>
  );
}

export function Barrel(spot: Spot) {
  return (
    <At {...spot}>
      <path fill={WOOD} d="M-10 0q-6-14 0-28h20q6 14 0 28z" />
      <Shade d="M4 0q3-14 0-28h6q6 14 0 28z" />
      <Line stroke={IRON} d="M-12-7h24M-12-21h24" width={2} />
    </At>
  );
}

export function Crate({ fill = WOOD, ...spot }: Spot & { fill?: string }) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-12 0v-22h24V0z" />
      <Shade d="M-9-3v-14L7-3zM9-19v14L-7-19z" />
    </At>
  );
}

export function Sack(spot: Spot) {
  return (
    <At {...spot}>
      <path fill="#c2a878" d="M-11 0q-5-14 7-22l-3-6H7l-3 6q12 8 7 22z" />
      <Shade d="M4-22q12 8 7 22H3q6-10 1-22zM-4-23h8v2h-8z" />
    </At>
  );
}

export function Jar({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-5 0q-7-11 1-15v-3h8v3q8 4 1 15z" />
      <Shade d="M4-15q8 4 1 15H1q5-8 3-15z" />
      <path fill={BONE} d="M-5-17v-3H5v3z" />
    </At>
  );
}

export function Bottle({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-3.5 0v-11l2-3v-5h3v5l2 3V0z" />
      <path fill={BONE} d="M-3.5-3v-5h7v5z" />
    </At>
  );
}

export function Books(spot: Spot) {
  return (
    <At {...spot}>
      <path fill="#9c4536" d="M-14 0v-17h5V0zM4 0v-14h4V0z" />
      <path fill="#3f6f6a" d="M-8 0v-14h6V0zM11 0L8-16l4-1 3 16z" />
      <path fill="#c29545" d="M-1 0v-18h4V0z" />
    </At>
  );
}

export function Table({ fill = WOOD, ...spot }: Spot & { fill?: string }) {
  return (
    <At {...spot}>
      <Shade d="M-50 2l8-6h84l8 6z" />
      <path fill={DARK_WOOD} d="M-38 0v-22h5V0zM33 0v-22h5V0z" />
      <path fill={fill} d="M-46-19v-5l8-6h76l8 6v5z" />
      <Shade d="M-46-19v-5h92v5z" />
    </At>
  );
}

export function Chair({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={DARK_WOOD} d="M-12 0v-40q12-10 24 0V0H9v-12H-9V0z" />
      <path fill={fill} d="M-8-20v-18q8-7 16 0v18zM-13-13v-5h26v5z" />
    </At>
  );
}

export function Door({ fill = WOOD, ...spot }: Spot & { fill?: string }) {
  return (
    <At {...spot}>
      <Shade d="M-22 0v-38a22 22 0 0 1 44 0V0z" />
      <path fill={fill} d="M-17 0v-38a17 17 0 0 1 34 0V0z" />
      <Line stroke={DARK_WOOD} d="M-8-52V0M0-54V0M8-52V0" width={0.7} />
      <path fill={IRON} d="M-17-40h34v3h-34zM-17-14h34v3h-34z" />
      <circle fill="none" stroke={GOLD} cx="11" cy="-25" r="2.5" />
    </At>
  );
}

export function Window({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} stroke={DARK_WOOD} stroke-width="3" d="M-15 0v-38h30V0z" />
      <Line stroke={DARK_WOOD} d="M0 0v-38M-15-19h30M-18 1h36" />
    </At>
  );
}

export function Skull(spot: Spot) {
  return (
    <At {...spot}>
      <path fill={BONE} d="M-4 0v-3q-4-1-4-6 0-8 8-8t8 8q0 5-4 6v3z" />
      <path fill={INK} d="M-5.5-10h4v4h-4zM1.5-10h4v4h-4zM0-6l1.2 2.5h-2.4z" />
    </At>
  );
}

export function Gold(spot: Spot) {
  return (
    <At {...spot}>
      <path fill={GOLD} d="M-28 0q10-4 16-13Q0-24 11-13 18-4 28 0z" />
      <path fill="#d0932a" d="M2-18q5 1 9 5Q18-4 28 0H4q5-9-2-18z" />
      <Line stroke={LAMPLIGHT} d="M-12-5h3M-5-12h3M-2-4h3M10-7h3" width={1.2} />
    </At>
  );
}

export function Chest(spot: Spot) {
  return (
    <At {...spot}>
      <path fill={WOOD} d="M-17 0v-16q0-9 8-9H9q8 0 8 9V0z" />
      <Shade d="M-17 0v-14h34V0z" />
      <path fill={GOLD} d="M-12 0v-25h3V0zM9 0v-25h3V0zM-2.5-17h5v7h-5z" />
    </At>
  );
}

/** A spider's web, centred on x and y. */
export function Web(spot: Spot) {
  const rings = "M0-20l14 6 6 14-6 14-14 6-14-6-6-14 6-14zM0-11l8 3 3 8-3 8-8 3-8-3-3-8 3-8z";
  return (
    <At {...spot}>
      <g opacity=".7">
        <Line stroke={CREAM} d={`M-28 0h56M0-28v56M-20-20l40 40M20-20l-40 40${rings}`} width={0.4} />
      </g>
    </At>
  );
}

/** A pair of eyes in the dark. */
export function Eyes({ fill = LAMPLIGHT, ...spot }: Spot & { fill?: string }) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-7-2l5 2q-4 3-5-2zM7-2L2 0q4 3 5-2z" />
    </At>
  );
}

/** Somebody in a long coat and a hat, seen against the light. */
export function Figure({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path
        fill={fill}
        d="M-4 0v-7h-3l1-16q1-4 4-4-3-2-2-5h-4v-1.5h4l1-4h6l1 4h4v1.5H4q1 3-2 5 3 0 4 4l1 16H4v7H1v-7h-2v7z"
      />
    </At>
  );
}

export function Headstone({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-10 0v-20a10 10 0 0 1 20 0V0z" />
      <Shade d="M-6-21H6v2H-6zM-5-16H5v1.5H-5zM-6-12H6v1.5H-6zM7 0v-27q3 3 3 7V0z" />
    </At>
  );
}

export function Dynamite(spot: Spot) {
  return (
    <At {...spot}>
      <Repeated times={3} step={4.5}>
        <rect fill={RED} x="-6.5" y="-20" width="4" height="20" rx="1" />
      </Repeated>
      <path fill={INK} d="M-7-12H7v3H-7z" />
      <Line stroke={BONE} d="M0-20q0-5 5-6" width={0.8} />
    </At>
  );
}

export function Bed({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={DARK_WOOD} d="M-32 0v-30h4v20h56v-12h4V0h-4v-5h-56v5z" />
      <path fill={BONE} d="M-28-10v-9q7-5 15 0v9z" />
      <path fill={fill} d="M-14-8v-10q22-3 42 1v9z" />
    </At>
  );
}
