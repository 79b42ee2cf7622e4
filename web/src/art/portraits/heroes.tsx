import { CREAM, GOLD, INK, Line, Pip } from "../shapes";
import { Eyes, Mirrored, Portrait, type Portraits, Shoulders } from "./parts";

export const HEROES = {
  warrior: () => (
    <Portrait background="#3f8a62">
      <Shoulders fill="#56677a" />
      <path fill={CREAM} d="M19 24Q7 21 9 7q4 9 13 9zM45 24Q57 21 55 7q-4 9-13 9z" />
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
    <Portrait background="#7b6bc0">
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
    <Portrait background="#69b0dc">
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
    <Portrait background="#d9695f">
      <circle fill={GOLD} cx="32" cy="27" r="21" />
      <Shoulders fill={CREAM} />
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
    <Portrait background="#d9695f">
      <circle fill={GOLD} cx="32" cy="26" r="22" />
      <path fill={CREAM} d="M32 10q16 0 17 22 1 14 9 32H6q8-18 9-32 1-22 17-22z" />
      <path fill="#b8352f" d="M21 64l3-17h16l3 17z" />
      <ellipse fill="#b77a52" cx="32" cy="34" rx="11.5" ry="14" />
      <path fill="#3a2520" d="M20.5 33q0-14 11.5-14t11.5 14Q36 31 32 24q-4 7-11.5 9z" />
      <Eyes y={35} gap={5} />
      <Line stroke="#6a2a1c" d="M29 42q3 2 6 0" />
      <circle fill={GOLD} cx="32" cy="56" r="3" />
    </Portrait>
  ),
  shieldmaiden: () => (
    <Portrait background="#3f8a62">
      <Shoulders fill="#7a4f35" />
      <Mirrored>
        <ellipse fill="#f0c455" cx="18" cy="38" rx="4.5" ry="5" />
        <ellipse fill="#e0a52e" cx="17" cy="46" rx="4" ry="4.5" />
        <ellipse fill="#f0c455" cx="17" cy="53" rx="3.6" ry="4.2" />
        <path fill="#d9503f" d="M14 56h6v3h-6z" />
        <path fill={CREAM} d="M19 24Q8 21 8 7l6 5 2-4 7 10z" />
      </Mirrored>
      <ellipse fill="#f2c19b" cx="32" cy="34" rx="12.5" ry="14" />
      <Mirrored>
        <path fill="#f0c455" d="M18 26h13q-3 7-12 10z" />
      </Mirrored>
      <path fill="#b9c6d0" d="M18 26q0-16 14-16t14 16z" />
      <path fill="#93a3b1" d="M32 10q14 0 14 16H32z" />
      <path fill={GOLD} d="M17 23h30v4.5H17z" />
      <Eyes y={35.5} gap={5.5} />
      <Line stroke="#a5402f" d="M29 42.5q3 2 6 0" />
      <circle fill={CREAM} cx="45" cy="60" r="14" />
      <circle fill="#c4432f" cx="45" cy="60" r="11.5" />
      <circle fill={GOLD} cx="45" cy="57" r="4" />
    </Portrait>
  ),
  ranger: () => (
    <Portrait background="#d9b45c">
      <Line stroke="#6d4327" d="M47 52l8-24" width={2} />
      <path fill={CREAM} d="M52 33l-1-8 5-6 3 7z" />
      <Shoulders fill="#2f6b45" />
      <Line stroke="#6d4327" d="M43 50L24 64" width={4} />
      <path fill="#5a3423" d="M18 25h28q4 14 0 22H18q-4-8 0-22z" />
      <ellipse fill="#c98d64" cx="32" cy="35" rx="11.5" ry="13.5" />
      <path fill="#d9503f" d="M37 20Q39 6 53 5q-2 12-13 18z" />
      <path fill="#3f8a52" d="M16 26Q22 10 33 8q9 6 13 18z" />
      <path fill="#245538" d="M8 29q20-5 39-10l3 11q-20-4-42-1z" />
      <Eyes y={35} gap={5} />
      <Line stroke="#6a2a1c" d="M29 42.5q3.5 1.5 6.5-1" />
    </Portrait>
  ),
  gunslinger: () => (
    <Portrait background="#8fc4c0">
      <Shoulders fill="#3d4a5c" />
      <ellipse fill="#d9a07a" cx="32" cy="34" rx="12.5" ry="14" />
      <path fill="#c4352f" d="M19 45q13 6 26 0l2 5-15 12-15-12z" />
      <path fill="#5a3423" d="M20 23l2-15q5-2 10 2 5-4 10-2l2 15z" />
      <path fill={GOLD} d="M20.5 18h23l.5 5H20z" />
      <path fill="#402418" d="M4 17q6 6 28 5 22 1 28-5-1 13-28 12Q5 30 4 17z" />
      <Eyes y={34} />
      <Mirrored>
        <Line stroke={INK} d="M23.5 31.5l6 1" />
        <path fill="#402418" d="M32 38q-8-1-9 9l3-1q1-4 6-4z" />
      </Mirrored>
    </Portrait>
  ),
  duelist: () => (
    <Portrait background="#5f8fd0">
      <Shoulders fill="#7d2350" />
      <path fill="#2a2226" d="M17 25h30q6 14 2 23H15q-4-9 2-23z" />
      <path fill={CREAM} d="M17 50l15-5 15 5-7 9-8-7-8 7z" />
      <ellipse fill="#eeb48c" cx="32" cy="34" rx="11.5" ry="14" />
      <path fill="#7d2350" d="M18 25l3-13q11-5 21 0l3 9z" />
      <path fill="#5e1a3c" d="M6 31q8-9 26-11t25-5q0 10-23 12T6 31z" />
      <path fill={CREAM} d="M42 20Q36 0 9 13q7 0 8 3 6-3 10 1 6-2 15 3z" />
      <circle fill={GOLD} cx="42" cy="20" r="3" />
      <Eyes y={34} gap={5} />
      <Mirrored>
        <path fill="#2a2226" d="M32 38.5q-4-.5-6 1.5l-4-1q3 5 10 2z" />
      </Mirrored>
      <path fill="#2a2226" d="M29 45h6l-3 8z" />
      <Line stroke="#e6edf1" d="M53 29l-5 27" width={2} />
      <path fill={GOLD} d="M41 57q8-9 14 2z" />
    </Portrait>
  ),
  seer: () => (
    <Portrait background="#40377f">
      <Shoulders fill="#22807f" />
      <path fill="#2a2226" d="M17 26h30q5 14 3 26H14q-2-12 3-26z" />
      <ellipse fill="#b77a52" cx="32" cy="33" rx="12" ry="14" />
      <Mirrored>
        <circle fill={GOLD} cx="18.5" cy="39" r="3.2" />
        <Line stroke={INK} d="M24 34q2.5 2.2 5 0" />
      </Mirrored>
      <path fill="#d9508a" d="M16 29Q13 8 32 8t16 21q-10-2-16-7-6 5-16 7z" />
      <path fill="#b23a70" d="M32 8q19 0 16 21-10-2-16-7z" />
      <path fill={GOLD} d="M24 21q8-9 16 0-8 8-16 0z" />
      <circle fill={INK} cx="32" cy="20.7" r="2.4" />
      <Line stroke="#6a2a1c" d="M29.5 41q2.5 1.5 5 0" />
      <circle fill="#a8e8f0" cx="32" cy="56" r="10" />
      <Line stroke="#fff" d="M26 54q1-4 5-4.5" width={2} />
    </Portrait>
  ),
} satisfies Portraits;
