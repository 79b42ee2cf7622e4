import { BONE, INK, Line } from "../shapes";
import { Eyes, Portrait, type Portraits, Shoulders } from "./parts";

export const MONSTERS = {
  goblin: () => (
    <Portrait ground="#70496e">
      <Shoulders fill="#4a3423" />
      <path fill="#62ad6b" d="M20 27L1 19q3 18 19 20zM44 27l19-8q-3 18-19 20z" />
      <path fill="#7cc780" d="M16 31q0-17 16-17t16 17q0 14-16 21-16-7-16-21z" />
      <path fill="#ffe05e" d="M20 27l10 4q-7 5-10-4zM44 27l-10 4q7 5 10-4z" />
      <Eyes y={31} gap={6.5} />
      <path fill="#55995e" d="M32 30l3 9h-6z" />
      <path fill={INK} d="M22 40q10 4 20 0-10 13-20 0z" />
      <path fill={BONE} d="M25 41l2 4 2-3.3zM39 41l-2 4-2-3.3z" />
    </Portrait>
  ),
  ogre: () => (
    <Portrait ground="#5d3b2e">
      <path fill="#6e8a3a" d="M0 64q2-22 32-22t32 22z" />
      <ellipse fill="#7f9d43" cx="11" cy="29" rx="5" ry="6" />
      <ellipse fill="#7f9d43" cx="53" cy="29" rx="5" ry="6" />
      <path fill="#9ab857" d="M17 20q2-12 15-12t15 12l5 20q0 16-20 16T12 40z" />
      <path fill="#33291d" d="M27 10l1-7 4 4 4-5 1 8z" />
      <ellipse fill="#ffe9a0" cx="24.5" cy="27" rx="3.6" ry="3" />
      <ellipse fill="#ffe9a0" cx="39.5" cy="27" rx="3.6" ry="3" />
      <Eyes y={27.5} gap={7} />
      <Line stroke="#4c6125" d="M19 21.5l10 3.5M45 21.5l-10 3.5" width={3.4} />
      <ellipse fill="#7f9d43" cx="32" cy="34" rx="6" ry="4" />
      <path fill="#33291d" d="M19 46q13-9 26 0-13 3-26 0z" />
      <path fill={BONE} d="M19 46q-2-7 1-12 1 6 5 11.5zM45 46q2-7-1-12-1 6-5 11.5z" />
    </Portrait>
  ),
  skull: () => (
    <Portrait ground="#2a6470">
      <Shoulders fill="#1b3440" />
      <Line stroke={BONE} d="M32 50v14M23 56h18M21 61h22" width={2.4} />
      <path fill={BONE} d="M16 28q0-18 16-18t16 18q0 9-7 12v9H23v-9q-7-3-7-12z" />
      <path fill="#d9503f" d="M15 24Q16 8 32 8t17 16q-17-6-34 0zM47 20l11-2-3 6 4 8-9-4z" />
      <ellipse fill={INK} cx="25" cy="30" rx="4.8" ry="5" />
      <ellipse fill={INK} cx="39" cy="30" rx="4.8" ry="5" />
      <circle fill="#8ff0d2" cx="25.5" cy="30.5" r="1.6" />
      <circle fill="#8ff0d2" cx="38.5" cy="30.5" r="1.6" />
      <path fill={INK} d="M32 35l2.6 5h-5.2z" />
      <Line stroke={INK} d="M27.5 44v5M32 44v5M36.5 44v5" width={1.3} />
    </Portrait>
  ),
} satisfies Portraits;
