import type { SuitLetter } from "./cards";
import { CREAM, GOLD, INK, Line, Pip } from "./shapes";

type CourtRank = "J" | "Q" | "K";

const HAIR = "#5a3423";
const LIPS = "#a5402f";

export function isCourt(rank: string): rank is CourtRank {
  return rank === "J" || rank === "Q" || rank === "K";
}

/** The picture on a jack, queen or king, dressed in the suit's colour. */
export function Court({ rank, suit }: { rank: CourtRank; suit: SuitLetter }) {
  return (
    <g transform="translate(7.5 5) scale(1.12)">
      <ellipse fill="#f4e3b6" cx="50" cy="72" rx="25" ry="40" />
      {rank === "J" && <path fill={HAIR} d="M37 60h26q3 10 1 16H36q-2-6 1-16z" />}
      {rank === "Q" && <path fill={HAIR} d="M37 60h26q6 18 3 30H34q-3-12 3-30z" />}
      <path d="M28.5 92Q34 83 50 82t21.5 10Q64 112 50 112T28.5 92z" />
      <path fill={GOLD} d="M40 83l10 9 10-9-10-3z" />
      <ellipse fill="#f2c19b" cx="50" cy="67" rx="11" ry="13" />
      {rank === "J" && <Jack />}
      {rank === "Q" && <Queen />}
      {rank === "K" && <King suit={suit} />}
      <ellipse fill={INK} cx="45.5" cy="66" rx="1.3" ry="1.6" />
      <ellipse fill={INK} cx="54.5" cy="66" rx="1.3" ry="1.6" />
      <Pip suit={suit} x={50} y={101} size={11} fill={CREAM} />
      <ellipse cx="50" cy="72" rx="25" ry="40" fill="none" stroke="#d9a53c" stroke-width="1.4" />
    </g>
  );
}

function Jack() {
  return (
    <>
      <Line stroke={LIPS} d="M47 73.5q3 1.5 6-.5" />
      <path fill={GOLD} d="M52 50q2-13 15-14-1 12-12 17z" />
      <path d="M34 58q1-13 17-12 13 1 13 13-15-4-30-1z" />
    </>
  );
}

function Queen() {
  return (
    <>
      <Line stroke={LIPS} d="M47.5 73.5q2.5 2 5 0" />
      <path fill={HAIR} d="M38 66q0-13 12-13t12 13q-8-2-12-8-4 6-12 8z" />
      <path fill={GOLD} d="M39 56l-2-11 7 4 6-9 6 9 7-4-2 11q-11-4-22 0z" />
      <circle cx="50" cy="39" r="2.4" />
    </>
  );
}

function King({ suit }: { suit: SuitLetter }) {
  return (
    <>
      <path fill="#e9e2d2" d="M38 68q12 8 24 0 1 15-12 22-13-7-12-22z" />
      <Line stroke={INK} d="M47 76h6" width={1.4} />
      <path fill={GOLD} d="M37 58l-3-19 9 8 7-12 7 12 9-8-3 19z" />
      <Pip suit={suit} x={50} y={51} size={7} />
    </>
  );
}
