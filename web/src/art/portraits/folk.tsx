import { CREAM, GOLD, INK, Line } from "../shapes";
import { Eyes, Mirrored, Portrait, type Portraits, Shoulders } from "./parts";

export const FOLK = {
  gm: () => (
    <Portrait background="#17414d">
      <circle fill="#2b6461" cx="32" cy="35" r="26" />
      <circle fill="#6f8f5e" cx="32" cy="35" r="19" />
      <Line stroke={GOLD} d="M32 5a5 5 0 1 0 .01 0" width={2.4} />
      <path fill="#ffe9a0" d="M22 23h20l3 25H19z" />
      <path fill="#f08a3c" d="M32 27q8 9 6 15-2 4-6 4t-6-4q-2-6 6-15z" />
      <path fill="#fffcf2" d="M32 36q5 8 0 9-5-1 0-9z" />
      <Mirrored>
        <Line stroke="#b67a1c" d="M22 23l-3 25" width={2.6} />
      </Mirrored>
      <path fill={GOLD} d="M27 13h10l9 11H18zM16 47h32l-3 8H19z" />
      <path fill="#d0932a" d="M32 13h5l9 11H32zM32 47h16l-3 8H32z" />
    </Portrait>
  ),
  sheriff: () => (
    <Portrait background="#6aa0b8">
      <Shoulders fill="#4a3423" />
      <path fill={CREAM} d="M25 47h14l-7 15z" />
      <ellipse fill="#9a6443" cx="32" cy="34" rx="12.5" ry="14" />
      <path fill="#f0dfb4" d="M20 24l2-13q10-7 20 0l2 13z" />
      <path fill="#6d4327" d="M20.5 20h23l.5 5H20z" />
      <ellipse fill="#d9c08a" cx="32" cy="26" rx="25" ry="4" />
      <path fill={GOLD} d="M32 9l2 4.5 5 .5-3.8 3.2 1.2 5-4.4-2.7-4.4 2.7 1.2-5L25 14l5-.5z" />
      <Eyes y={34.5} />
      <Mirrored>
        <path fill="#f1edf5" d="M32 39q-8-3-13 6 8 2 13-2z" />
      </Mirrored>
      <path fill={GOLD} d="M44 49l1.8 3.8 4.2.5-3 3 .8 4.2-3.8-2-3.8 2 .8-4.2-3-3 4.2-.5z" />
    </Portrait>
  ),
  knight: () => (
    <Portrait background="#35559c">
      <path fill="#d9503f" d="M29 16Q26 1 41 3q12 2 13 17-7-10-18-4z" />
      <Shoulders fill="#718394" />
      <path fill="#c4432f" d="M24 50h16v14H24z" />
      <path fill="#d3dde3" d="M17 28q0-15 15-15t15 15v17l-15 8-15-8z" />
      <path fill="#9fafbc" d="M32 13q15 0 15 15v17l-15 8z" />
      <path fill={GOLD} d="M17 25h30v10H36v16l-4 2-4-2V35H17z" />
      <path fill={INK} d="M20 28h24v4.5H33.5V46h-3V32.5H20z" />
      <Mirrored>
        <Line stroke={INK} d="M21.5 39v3M25 40v4" width={1.4} />
      </Mirrored>
    </Portrait>
  ),
  captain: () => (
    <Portrait background="#c98a3c">
      <Shoulders fill="#8f2a2a" />
      <path fill={GOLD} d="M7 56l11-7 2 4-11 7zM57 56l-11-7-2 4 11 7z" />
      <ellipse fill="#e8ad85" cx="32" cy="34" rx="13" ry="14" />
      <path fill="#2a2226" d="M18 35q5 7 14 4 9 3 14-4 2 17-14 23-16-6-14-23z" />
      <path fill="#1d2530" d="M4 22q10-1 14-9 14-12 28 0 4 8 14 9-12 9-28 3-16 6-28-3z" />
      <Line stroke={GOLD} d="M6 22.5q12 7 26 1.5 14 5.5 26-1.5" width={1.8} />
      <circle fill={CREAM} cx="32" cy="15" r="3" />
      <ellipse fill={INK} cx="26" cy="33" rx="1.7" ry="2" />
      <ellipse fill={INK} cx="38.5" cy="33" rx="4.2" ry="3.8" />
      <Line stroke={INK} d="M30 27l15 9" width={1.4} />
      <Line stroke="#e8ad85" d="M28 45h8" width={1.8} />
    </Portrait>
  ),
  bandit: () => (
    <Portrait background="#5f7f8f">
      <Shoulders fill={CREAM} />
      <Line stroke="#2c4593" d="M12 55h40M8 61h48" width={3} />
      <ellipse fill="#c98d64" cx="32" cy="33" rx="13" ry="15" />
      <path fill="#9d6b4b" d="M19.5 37q12.5 5 25 0-2 11-12.5 11T19.5 37z" />
      <path fill="#e0a52e" d="M18 28q0-16 14-16t14 16q-14-6-28 0zM19 24L8 24l4 5-3 7 10-6z" />
      <Eyes y={33} />
      <Line stroke={INK} d="M23.5 29.5l6 1.5M40.5 29.5l-6 1.5M28 43l8-1" />
    </Portrait>
  ),
  cultist: () => (
    <Portrait background="#2c2440">
      <Shoulders fill="#7d1d26" />
      <path fill="#b8302f" d="M32 2q17 14 20 37 0 11-20 18-20-7-20-18Q15 16 32 2z" />
      <path fill="#962429" d="M32 2q17 14 20 37 0 11-20 18z" />
      <path fill="#150f1c" d="M32 21q12 5 14 17-3 10-14 14-11-4-14-14 2-12 14-17z" />
      <Mirrored>
        <path fill="#ffe05e" d="M22 34l8 3q-6 4-8-3z" />
      </Mirrored>
      <Line stroke={GOLD} d="M32 10l4.5 7.5h-9z" />
      <circle fill={GOLD} cx="32" cy="59" r="3" />
    </Portrait>
  ),
  hag: () => (
    <Portrait background="#6b5a9c">
      <Shoulders fill="#2a2a38" />
      <Mirrored>
        <path fill="#d5d9d2" d="M20 24Q9 32 7 48l6-4-1 11 7-6 3 5 4-20z" />
      </Mirrored>
      <path fill="#a9bd7a" d="M20 25h24q2 15-5 22l-7 9-7-9q-7-7-5-22z" />
      <path fill="#232332" d="M19 25Q24 8 31 3l13 4-8 2q4 7 9 16z" />
      <path fill="#c4562c" d="M21 19h21.5l2.5 6H19z" />
      <path fill="#171724" d="M6 29q10-6 26-6t27 3q-22 6-53 3z" />
      <ellipse fill="#ffe9a0" cx="26" cy="33" rx="3.4" ry="3" />
      <ellipse fill="#ffe9a0" cx="38" cy="33" rx="3.4" ry="2.2" />
      <Eyes y={33} gap={6} />
      <Line stroke={INK} d="M25 44q6 5 14 0" width={2} />
      <path fill={CREAM} d="M27 45l3 1.5-1 3-2.5-1z" />
      <path fill="#7f9650" d="M31 31q9 6 8 14-3-5-9-5z" />
      <circle fill="#6d4327" cx="24" cy="39" r="1.3" />
    </Portrait>
  ),
} satisfies Portraits;
