import { BONE, GOLD, INK, Line } from "../shapes";
import { Eyes, Portrait, type Portraits, Shoulders } from "./parts";

export const FOLK = {
  captain: () => (
    <Portrait ground="#c98a3c">
      <Shoulders fill="#8f2a2a" />
      <path fill={GOLD} d="M7 56l11-7 2 4-11 7zM57 56l-11-7-2 4 11 7z" />
      <ellipse fill="#e8ad85" cx="32" cy="34" rx="13" ry="14" />
      <path fill="#2a2226" d="M18 35q5 7 14 4 9 3 14-4 2 17-14 23-16-6-14-23z" />
      <path fill="#1d2530" d="M4 22q10-1 14-9 14-12 28 0 4 8 14 9-12 9-28 3-16 6-28-3z" />
      <Line stroke={GOLD} d="M6 22.5q12 7 26 1.5 14 5.5 26-1.5" width={1.8} />
      <circle fill={BONE} cx="32" cy="15" r="3" />
      <ellipse fill={INK} cx="26" cy="33" rx="1.7" ry="2" />
      <ellipse fill={INK} cx="38.5" cy="33" rx="4.2" ry="3.8" />
      <Line stroke={INK} d="M30 27l15 9" width={1.4} />
      <Line stroke="#e8ad85" d="M28 45h8" width={1.8} />
    </Portrait>
  ),
  bandit: () => (
    <Portrait ground="#5f7f8f">
      <Shoulders fill={BONE} />
      <Line stroke="#2c4593" d="M12 55h40M8 61h48" width={3} />
      <ellipse fill="#c98d64" cx="32" cy="33" rx="13" ry="15" />
      <path fill="#9d6b4b" d="M19.5 37q12.5 5 25 0-2 11-12.5 11T19.5 37z" />
      <path fill="#e0a52e" d="M18 28q0-16 14-16t14 16q-14-6-28 0zM19 24L8 24l4 5-3 7 10-6z" />
      <Eyes y={33} />
      <Line stroke={INK} d="M23.5 29.5l6 1.5M40.5 29.5l-6 1.5M28 43l8-1" />
    </Portrait>
  ),
} satisfies Portraits;
