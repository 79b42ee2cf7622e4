import { CREAM, INK, Line } from "../shapes";
import { Eyes, Mirrored, Portrait, type Portraits, Shoulders } from "./parts";

export const MONSTERS = {
  goblin: () => (
    <Portrait background="#70496e">
      <Shoulders fill="#4a3423" />
      <path fill="#62ad6b" d="M20 27L1 19q3 18 19 20zM44 27l19-8q-3 18-19 20z" />
      <path fill="#7cc780" d="M16 31q0-17 16-17t16 17q0 14-16 21-16-7-16-21z" />
      <path fill="#ffe05e" d="M20 27l10 4q-7 5-10-4zM44 27l-10 4q7 5 10-4z" />
      <Eyes y={31} gap={6.5} />
      <path fill="#55995e" d="M32 30l3 9h-6z" />
      <path fill={INK} d="M22 40q10 4 20 0-10 13-20 0z" />
      <path fill={CREAM} d="M25 41l2 4 2-3.3zM39 41l-2 4-2-3.3z" />
    </Portrait>
  ),
  orc: () => (
    <Portrait background="#a83a32">
      <Shoulders fill="#3a3f4a" />
      <Mirrored>
        <path fill="#b9c6d0" d="M9 56l1-13 9 8z" />
        <path fill="#4a7a5c" d="M20 29L7 21q1 15 12 17z" />
      </Mirrored>
      <path fill={INK} d="M27 15Q24 2 36 3q8 1 10 9-7-5-9 3z" />
      <path fill="#62966f" d="M18 27q0-15 14-15t14 15l2 15q-3 12-16 12T16 42z" />
      <path fill="#26382f" d="M17.5 24L32 28l14.5-4 1 10L32 33l-15.5 1z" />
      <Mirrored>
        <path fill="#ffe05e" d="M21 27.5l8 2.5q-6 4-8-2.5z" />
      </Mirrored>
      <path fill="#3f6a4f" d="M32 33l5 6H27z" />
      <Line stroke={INK} d="M23 46q9-4 18 0" width={2.2} />
      <Mirrored>
        <path fill={CREAM} d="M21 47q-2-6 1-11 1 6 4.5 9.5z" />
      </Mirrored>
    </Portrait>
  ),
  ogre: () => (
    <Portrait background="#5d3b2e">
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
      <path fill={CREAM} d="M19 46q-2-7 1-12 1 6 5 11.5zM45 46q2-7-1-12-1 6-5 11.5z" />
    </Portrait>
  ),
  troll: () => (
    <Portrait background="#2f4a45">
      <path fill="#5d7f9c" d="M1 64q3-22 31-22t31 22z" />
      <Mirrored>
        <path fill="#6f93b0" d="M20 26Q6 21 3 28q3 12 16 11z" />
      </Mirrored>
      <path fill="#8fb2cc" d="M19 22q1-9 13-9t13 9l3 21q-1 13-16 13T16 43z" />
      <path fill="#e07a35" d="M16 26l-3-13 7 3 2-11 6 6 5-9 4 9 7-6v11l7-3-3 13-8-6-4 3-4-4-5 4-4-3z" />
      <Mirrored>
        <ellipse fill="#ffe9a0" cx="24.5" cy="29" rx="3.2" ry="2.8" />
      </Mirrored>
      <Eyes y={29.5} gap={7} />
      <Line stroke={INK} d="M21 48q11 4 22 0" width={2.4} />
      <path fill="#5d82a3" d="M29.5 26h5q1 7 4.5 12 1 8-7 8t-7-8q3.5-5 4.5-12z" />
      <Mirrored>
        <path fill={CREAM} d="M20 49q-4-5-3-12 3 6 7.5 12z" />
      </Mirrored>
    </Portrait>
  ),
  golem: () => (
    <Portrait background="#4a4066">
      <path fill="#77736b" d="M0 64l3-18 14-5h30l14 5 3 18z" />
      <path fill="#b5ae9f" d="M20 10h23l7 9-1 24-6 10H21l-6-10-1-24z" />
      <path fill="#979083" d="M32 10h11l7 9-1 24-6 10H32z" />
      <path fill="#6f9a4a" d="M20 10h14l-3 5-5-1-3 6-9-1z" />
      <path fill="#3d3a38" d="M14.3 24L32 27l17.7-3-.3 11H14.6z" />
      <Mirrored>
        <path fill="#7ff0f0" d="M20 28l8 1.5V33h-8z" />
      </Mirrored>
      <path fill="#c9c3b5" d="M30 26h4l2 13h-8z" />
      <Line stroke="#3d3a38" d="M23 45v-2h18v2" width={2.6} />
      <Line stroke="#57534d" d="M41 11l-3 6 4 4M16 39l5-1" width={1.4} />
      <path fill="#7ff0f0" d="M32 55l4 4-4 4-4-4z" />
    </Portrait>
  ),
  skull: () => (
    <Portrait background="#2a6470">
      <Shoulders fill="#1b3440" />
      <Line stroke={CREAM} d="M32 50v14M23 56h18M21 61h22" width={2.4} />
      <path fill={CREAM} d="M16 28q0-18 16-18t16 18q0 9-7 12v9H23v-9q-7-3-7-12z" />
      <path fill="#d9503f" d="M15 24Q16 8 32 8t17 16q-17-6-34 0zM47 20l11-2-3 6 4 8-9-4z" />
      <ellipse fill={INK} cx="25" cy="30" rx="4.8" ry="5" />
      <ellipse fill={INK} cx="39" cy="30" rx="4.8" ry="5" />
      <circle fill="#8ff0d2" cx="25.5" cy="30.5" r="1.6" />
      <circle fill="#8ff0d2" cx="38.5" cy="30.5" r="1.6" />
      <path fill={INK} d="M32 35l2.6 5h-5.2z" />
      <Line stroke={INK} d="M27.5 44v5M32 44v5M36.5 44v5" width={1.3} />
    </Portrait>
  ),
  zombie: () => (
    <Portrait background="#56405a">
      <Shoulders fill="#5d5a48" />
      <path fill="#8fae8a" d="M24 46h16l-3 10-4-3-4 6z" />
      <path fill="#a9c7a0" d="M17 26q0-16 15-16t15 16l-2 16q-3 10-13 10T19 42z" />
      <path fill="#e58f9c" d="M34 10q12 1 13 14l-5-4-4 1-1-5z" />
      <path fill="#2f2a28" d="M16 27Q14 8 33 9l-2 7-3-2-3 7-3-3z" />
      <circle fill="#66835f" cx="25" cy="30" r="6" />
      <circle fill={CREAM} cx="25" cy="30" r="4.4" />
      <circle fill={INK} cx="24.5" cy="30.5" r="1.4" />
      <ellipse fill="#66835f" cx="39.5" cy="31" rx="4.5" ry="4" />
      <ellipse fill={CREAM} cx="39.5" cy="31" rx="2.6" ry="2" />
      <path fill="#3a1c22" d="M24 42l15-2 1 6-14 2z" />
      <path fill={CREAM} d="M27 41.5l3-.4.4 3-3 .4zM34 40.6l3-.4.4 3-3 .4z" />
      <Line stroke="#3f5240" d="M30 36.5v1M33.5 36.5v1M40 37l5-2M42 34.5l1 3" width={1.3} />
    </Portrait>
  ),
  ghost: () => (
    <Portrait background="#2a3566">
      <circle fill="#3d4d8a" cx="32" cy="32" r="26" />
      <path
        fill="#eaf6f6"
        d="M16 27q0-18 16-18t16 18q0 6 9 7-1 8-8 9l2 14-8-5-5 8-6-7-6 7-5-8-8 5 2-14q-7-1-8-9 9-1 9-7z"
      />
      <path fill="#c2dde3" d="M36 9.5q12 2 12 17.5 0 6 9 7-1 8-8 9l2 14-8-5q3-28-7-42.5z" />
      <Mirrored>
        <ellipse fill={INK} cx="25.5" cy="27" rx="3.4" ry="4.8" />
      </Mirrored>
      <ellipse fill={INK} cx="32" cy="39" rx="3.6" ry="5.5" />
    </Portrait>
  ),
  vampire: () => (
    <Portrait background="#5a4a86">
      <Mirrored>
        <path fill={INK} d="M32 60L3 27q11 1 19 8z" />
        <path fill="#c4352f" d="M32 60L8 31l14 6z" />
      </Mirrored>
      <Shoulders fill={INK} />
      <path fill={CREAM} d="M25 48h14l-7 15z" />
      <Mirrored>
        <path fill="#cfc8de" d="M21 29l-7-5q0 11 7 13z" />
      </Mirrored>
      <path fill="#ece6f2" d="M19 26q0-14 13-14t13 14q0 18-13 25-13-7-13-25z" />
      <path fill={INK} d="M18 29Q15 8 32 8t14 21l-4-11-10 7-10-7z" />
      <Mirrored>
        <circle fill="#d12f2f" cx="26.5" cy="31.5" r="2.1" />
        <Line stroke={INK} d="M23 27.5l6.5 2.5" />
      </Mirrored>
      <Line stroke="#8f1f2a" d="M26 39q6 3 12 0" width={2.4} />
      <Mirrored>
        <path fill="#8f1f2a" d="M25.5 39l4.5 1.5-2 5.5z" />
        <path fill="#fff" d="M26.8 40l2.2.7-1 3.3z" />
      </Mirrored>
    </Portrait>
  ),
} satisfies Portraits;
