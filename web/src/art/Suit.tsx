import { suitLetter, suitName } from "./cards";
import { classNames } from "./classNames";
import { Pip } from "./shapes";

interface SuitProps {
  /** A letter ("h") or a name ("hearts"). */
  suit: string;
  /** Draws it on a white disc, in the suit's own colour. */
  coin?: boolean;
  /** Hidden from screen readers, where the text beside it already says enough. */
  decorative?: boolean;
}

export function Suit({ suit, coin, decorative }: SuitProps) {
  const letter = suitLetter(suit);
  return (
    <span
      class={classNames("suit", coin && "suit--coin", `is-${letter}`)}
      role="img"
      aria-label={suitName(suit)}
      aria-hidden={decorative || undefined}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <Pip suit={letter} x={12} y={12} size={24} />
      </svg>
    </span>
  );
}
