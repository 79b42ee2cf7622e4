import { CREAM, GOLD, INK, Pip } from "./shapes";

/** A boat with a card for a sail. favicon.svg is the same drawing. */
export function Logo() {
  return (
    <span class="logo">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path fill="#e2604c" d="M17 9v19H4q4-12 13-19z" />
        <rect
          x="19"
          y="3"
          width="17"
          height="24"
          rx="3"
          fill={CREAM}
          stroke={INK}
          stroke-opacity=".3"
          transform="rotate(5 27 15)"
        />
        <Pip suit="s" x={27.5} y={15} size={11} fill={INK} />
        <path fill={GOLD} d="M2 30h36q-3 8-10 8H12q-7 0-10-8z" />
      </svg>
    </span>
  );
}
