import { BONE, GOLD, INK, Line, Pip } from "../shapes";
import { Eyes, Portrait, type Portraits, Shoulders } from "./parts";

export const HEROES = {
  warrior: () => (
    <Portrait ground="#3f8a62">
      <Shoulders fill="#56677a" />
      <path fill={BONE} d="M19 24Q7 21 9 7q4 9 13 9zM45 24Q57 21 55 7q-4 9-13 9z" />
      <ellipse fill="#eeb48c" cx="32" cy="33" rx="13" ry="14" />
      <path fill="#c4562c" d="M18 33q4 7 14 5 10 2 14-5 2 18-14 26-16-8-14-26z" />
      <path fill="#b9c6d0" d="M17 27q0-18 15-18t15 18z" />
      <path fill="#93a3b1" d="M32 9q15 0 15 18H32z" />
      <path fill={GOLD} d="M16 24h32v5H34.2v8h-4.4v-8H16z" />
      <Eyes y={32.5} gap={6.5} />
      <Line stroke="#6d2711" d="M28 44h8" width={2} />
    </Portrait>
  ),
  rogue: () => (
    <Portrait ground="#7b6bc0">
      <Shoulders fill="#232741" />
      <path fill="#30365a" d="M32 4q19 11 20 34 0 12-20 18-20-6-20-18Q13 15 32 4z" />
      <path fill="#151829" d="M32 16q13 7 14 21-3 11-14 14-11-3-14-14 1-14 14-21z" />
      <path fill="#d9a07a" d="M21 29q11-6 22 0l1.5 9h-25z" />
      <path fill="#d9503f" d="M19 37l13-2 13 2q-2 10-13 17-11-7-13-17z" />
      <path fill="#b23a2e" d="M32 35l13 2q-2 10-13 17z" />
      <Eyes y={32} />
      <Line stroke={INK} d="M23.5 28.5l6 1.5M40.5 28.5l-6 1.5" />
    </Portrait>
  ),
  mage: () => (
    <Portrait ground="#69b0dc">
      <path fill="#f1edf5" d="M18 28h28q7 16 4 28H14q-3-12 4-28z" />
      <Shoulders fill="#2c4593" />
      <ellipse fill="#9a6443" cx="32" cy="37" rx="11.5" ry="13" />
      <path fill="#2c4593" d="M19 26Q25 6 36 2l11 6-8 1q3 7 6 17z" />
      <path fill={GOLD} d="M20.5 21h23l1.5 5H19z" />
      <ellipse fill="#203373" cx="32" cy="27" rx="24" ry="4" />
      <Pip suit="d" x={32} y={14} size={8} fill={GOLD} />
      <Eyes y={36.5} gap={5} />
      <Line stroke="#4a2413" d="M29 43.5q3 2 6 0" />
      <Pip suit="d" x={32} y={57} size={8} fill={GOLD} />
    </Portrait>
  ),
  priest: () => (
    <Portrait ground="#d9695f">
      <circle fill={GOLD} cx="32" cy="27" r="21" />
      <Shoulders fill={BONE} />
      <path fill="#b8352f" d="M19 49l7-2v17h-7zM45 49l-7-2v17h7z" />
      <ellipse fill="#6b4630" cx="32" cy="30" rx="16" ry="8" />
      <ellipse fill="#f2c19b" cx="32" cy="32" rx="13" ry="16" />
      <Line stroke={INK} d="M24 32q2.5 2.2 5 0M35 32q2.5 2.2 5 0" />
      <ellipse fill="#e99a80" cx="24" cy="38" rx="3" ry="2" />
      <ellipse fill="#e99a80" cx="40" cy="38" rx="3" ry="2" />
      <Line stroke="#8a4630" d="M28.5 40.5q3.5 3 7 0" />
      <Pip suit="h" x={32} y={56} size={8} fill="#b8352f" />
    </Portrait>
  ),
  priestess: () => (
    <Portrait ground="#d9695f">
      <circle fill={GOLD} cx="32" cy="26" r="22" />
      <path fill={BONE} d="M32 10q16 0 17 22 1 14 9 32H6q8-18 9-32 1-22 17-22z" />
      <path fill="#b8352f" d="M21 64l3-17h16l3 17z" />
      <ellipse fill="#b77a52" cx="32" cy="34" rx="11.5" ry="14" />
      <path fill="#3a2520" d="M20.5 33q0-14 11.5-14t11.5 14Q36 31 32 24q-4 7-11.5 9z" />
      <Eyes y={35} gap={5} />
      <Line stroke="#6a2a1c" d="M29 42q3 2 6 0" />
      <circle fill={GOLD} cx="32" cy="56" r="3" />
    </Portrait>
  ),
} satisfies Portraits;
