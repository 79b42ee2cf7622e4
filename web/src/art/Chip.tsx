import { parseCard, spokenCard } from "./cards";
import { Pip } from "./shapes";

/** A card small enough to sit in a line of text. */
export function Chip({ card }: { card: string }) {
  const { rank, suit } = parseCard(card);
  return (
    <span class={`chip is-${suit}`} role="img" aria-label={spokenCard(card)}>
      {rank}
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <Pip suit={suit} x={12} y={12} size={24} />
      </svg>
    </span>
  );
}
