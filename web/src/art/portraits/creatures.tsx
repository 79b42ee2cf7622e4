import { CREAM, INK, Line } from "../shapes";
import { Eyes, Mirrored, Portrait, type Portraits, Shoulders } from "./parts";

export const CREATURES = {
  dragon: () => (
    <Portrait background="#f0b24a">
      <path fill="#9c2828" d="M8 64q0-26 13-38l17 16q-4 10 4 22z" />
      <path fill={CREAM} d="M31 64q-6-12-2-22h9q-4 10 4 22z" />
      <path fill="#6e1c24" d="M17 27L5 28l8 7-10 5 8 5-8 7 7 2z" />
      <path fill={CREAM} d="M21 23Q10 20 9 9q7 7 18 8zM29 19Q21 13 23 3q4 8 13 13z" />
      <path fill="#5a1420" d="M30 33h24l-3 12-21-3z" />
      <path fill="#d2402f" d="M16 29q2-14 17-14l10 8 10 1 2-3q5 3 4 12l-26 4q7 6 20 6-1 6-9 6-26 0-28-20z" />
      <path fill={CREAM} d="M54 33.5l-2 5-2.5-4.3zM47 34.5l-2 4.5-2.5-3.8zM50 43l-2-4-2.5 3.7z" />
      <path fill="#ffe05e" d="M28 22l11 4q-8 5-11-4z" />
      <ellipse fill={INK} cx="34" cy="26" rx="1.2" ry="2" />
      <circle fill={INK} cx="54" cy="27.5" r="1.3" />
    </Portrait>
  ),
  wolf: () => (
    <Portrait background="#2c4a6e">
      <path fill="#5d6873" d="M8 64l7-22h34l7 22z" />
      <Mirrored>
        <path fill="#8793a0" d="M15 28L13 5l16 11z" />
        <path fill="#39414d" d="M18 21l-1.5-10 8 6z" />
      </Mirrored>
      <path fill="#9aa6b2" d="M32 13q14 0 18 14l7 11-6 1 3 7-22 11-22-11 3-7-6-1 7-11q4-14 18-14z" />
      <path fill="#eef0ee" d="M13 39l14-3 5-9 5 9 14 3 3 7-22 11-22-11z" />
      <path fill="#707c8a" d="M26 14h12l-3 16 2 12H27l2-12z" />
      <Mirrored>
        <path fill="#ffd23f" d="M18 26l10 5q-8 4-10-5z" />
      </Mirrored>
      <Eyes y={30} gap={8} />
      <path fill={INK} d="M26.5 40h11q0 5-5.5 6.5-5.5-1.5-5.5-6.5z" />
      <Line stroke={INK} d="M25 48q4 3 7-1 3 4 7 1" />
    </Portrait>
  ),
  rat: () => (
    <Portrait background="#3c4a2a">
      <Shoulders fill="#5c4a42" />
      <Mirrored>
        <circle fill="#8a7468" cx="16" cy="19" r="10" />
        <circle fill="#e9a0a0" cx="16.5" cy="19.5" r="6.5" />
      </Mirrored>
      <path fill="#a08a7c" d="M32 17q16 0 16 15 0 8-11 17H27Q16 40 16 32q0-15 16-15z" />
      <path fill="#c2b0a0" d="M32 28l8 18q-8 7-16 0z" />
      <Mirrored>
        <circle fill="#b81f28" cx="24.5" cy="32" r="2.7" />
        <Line stroke="#5c4a42" d="M20.5 27l7.5 3" width={2} />
        <Line stroke={CREAM} d="M25 43L10 40M25 46l-14 3" width={1.1} />
      </Mirrored>
      <path fill="#ffe9a0" d="M28.5 48h7l-.5 8h-6z" />
      <Line stroke="#5c4a42" d="M32 49v7" width={0.8} />
      <ellipse fill="#e9808a" cx="32" cy="44.5" rx="4" ry="3" />
    </Portrait>
  ),
  bat: () => (
    <Portrait background="#c9b8e8">
      <Mirrored>
        <path fill="#3a2c52" d="M26 32Q16 17 5 17q-5 12-3 24 6-5 9 3 6-5 9 4 4-3 9 2z" />
        <path fill="#54406f" d="M21 29L19 8q10 4 12 15z" />
        <path fill="#e58f9c" d="M23 23l-1.5-10q4.5 3 6 9z" />
      </Mirrored>
      <ellipse fill="#54406f" cx="32" cy="46" rx="8" ry="10" />
      <ellipse fill="#654f85" cx="32" cy="33" rx="12.5" ry="12" />
      <Mirrored>
        <circle fill="#ffe05e" cx="26.5" cy="31" r="3.2" />
      </Mirrored>
      <Eyes y={31.3} />
      <path fill="#e58f9c" d="M32 33l3 4h-6z" />
      <Line stroke={INK} d="M26 39q6 3 12 0" />
      <Mirrored>
        <path fill="#fff" d="M26.5 39.8l3.5 1-2 4.7z" />
      </Mirrored>
    </Portrait>
  ),
  spider: () => (
    <Portrait background="#c9a86a">
      <Line stroke="#efe0b8" d="M32 0v14" width={1.4} />
      <Mirrored>
        <Line stroke="#2a2230" d="M25 30L16 11l-6 6M23 34L9 24l-5 9M23 39L10 37 7 48M25 43l-9 5 1 10" width={3} />
      </Mirrored>
      <ellipse fill="#2a2230" cx="32" cy="23" rx="12" ry="13" />
      <path fill="#e2483a" d="M27.5 13h9L33 19l3.5 6h-9l3.5-6z" />
      <Mirrored>
        <path fill={CREAM} d="M25 46q-1 7 5 10-1-5 1-9z" />
      </Mirrored>
      <ellipse fill="#463a52" cx="32" cy="39" rx="12" ry="10.5" />
      <Mirrored>
        <circle fill="#ff6a55" cx="28" cy="40" r="3.2" />
        <circle fill="#ff6a55" cx="23.5" cy="35.5" r="1.6" />
        <circle fill="#ff6a55" cx="29.5" cy="34" r="1.5" />
        <circle fill={CREAM} cx="27.3" cy="39" r="1" />
      </Mirrored>
    </Portrait>
  ),
  serpent: () => (
    <Portrait background="#7a3d4a">
      <ellipse fill="#2f7a4f" cx="32" cy="61" rx="23" ry="8" />
      <path fill="#3f9a5f" d="M32 8q21 2 21 21 0 12-14 21v12H25V50Q11 41 11 29 11 10 32 8z" />
      <path fill="#26603f" d="M32 15q15 1 15 14 0 9-10 18H27Q17 38 17 29q0-13 15-14z" />
      <path fill="#f0d98a" d="M26 32h12l-1 32H27z" />
      <Line stroke="#c9a64f" d="M27.5 49h9M27.5 54h9M27.5 59h9" width={1.2} />
      <Line stroke="#e2383a" d="M32 36v8l-3 4m3-4l3 4" width={1.8} />
      <Mirrored>
        <path fill="#fff" d="M25.5 32l4 3-2 7z" />
      </Mirrored>
      <path fill="#7cc76f" d="M32 11q12 0 12 11 0 5-6 12-6 4-12 0-6-7-6-12 0-11 12-11z" />
      <Mirrored>
        <path fill="#ffe05e" d="M21.5 19.5l8.5 4q-7 5-8.5-4z" />
        <ellipse fill={INK} cx="26" cy="23.3" rx="1" ry="2" />
        <circle fill={INK} cx="29.8" cy="31.5" r="0.9" />
      </Mirrored>
    </Portrait>
  ),
  slime: () => (
    <Portrait background="#3b3f66">
      <ellipse fill="#4f9a3f" cx="32" cy="52" rx="25" ry="6" />
      <path
        fill="#86d957"
        d="M32 12q10 0 14 12 2 7 6 14 6 14-6 14-3 0-4 4-3 3-5-2-6-2-12-1-4 4-7-1-12 0-6-14 4-7 6-14 4-12 14-12z"
      />
      <Line stroke="#d9f7b0" d="M23 24q2-6 7-7" width={3} />
      <circle fill="#86d957" cx="49" cy="17" r="3" />
      <circle fill="#b4ec85" cx="45" cy="43" r="2.6" />
      <circle fill="#b4ec85" cx="18" cy="44" r="1.8" />
      <circle fill={CREAM} cx="25.5" cy="33" r="4.6" />
      <circle fill={CREAM} cx="38.5" cy="32" r="5.4" />
      <Eyes y={33} gap={6} />
      <path fill="#26502a" d="M24 42q8 3 16-1-2 8-8 8t-8-7z" />
    </Portrait>
  ),
  kraken: () => (
    <Portrait background="#1f6f8b">
      <Mirrored>
        <Line stroke="#b04a78" d="M24 42Q9 47 8 34q0-7 5-6" width={5} />
        <Line stroke="#d2608f" d="M25 42q-2 14-11 11" width={5.5} />
        <Line stroke="#d2608f" d="M29 44q1 10-4 17" width={5} />
        <circle fill="#ffd0d8" cx="7.5" cy="36" r="1.1" />
        <circle fill="#ffd0d8" cx="12" cy="42.5" r="1.1" />
        <circle fill="#ffd0d8" cx="20" cy="52" r="1.2" />
      </Mirrored>
      <path fill="#d2608f" d="M32 5q16 2 16 17 0 6-3 10 4 13-13 16-17-3-13-16-3-4-3-10Q16 7 32 5z" />
      <circle fill="#ec93b2" cx="26" cy="15" r="3" />
      <circle fill="#ec93b2" cx="36" cy="12.5" r="2" />
      <circle fill="#ec93b2" cx="39" cy="20" r="2.5" />
      <Mirrored>
        <path fill="#ffe05e" d="M20 30l10 5q-2 5-6.5 4T20 30z" />
        <ellipse fill={INK} cx="25" cy="35.5" rx="1.4" ry="2.4" />
        <Line stroke="#7d2350" d="M19.5 29.5l10.5 5" width={2} />
      </Mirrored>
    </Portrait>
  ),
  beast: () => (
    <Portrait background="#d9813f">
      <Shoulders fill="#3d2c52" />
      <Mirrored>
        <path fill={CREAM} d="M21 22Q6 20 9 3q4 10 17 11z" />
        <path fill="#4f3a6b" d="M18 26L6 27l9 8z" />
      </Mirrored>
      <path fill="#654b88" d="M32 12q15 0 17 16l4 12-5-1 1 9-5-2q-4 10-12 10t-12-10l-5 2 1-9-5 1 4-12q2-16 17-16z" />
      <Mirrored>
        <path fill="#ffe05e" d="M19 26l10 4q-8 6-10-4z" />
      </Mirrored>
      <Eyes y={30} gap={7.5} />
      <path fill={INK} d="M28 35h8l-4 4z" />
      <path fill={INK} d="M21 42h22q-2 10-11 10t-11-10z" />
      <Mirrored>
        <path fill={CREAM} d="M23 42h5l-2.5 6z" />
      </Mirrored>
    </Portrait>
  ),
} satisfies Portraits;
