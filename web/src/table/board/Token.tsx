import { Crosshair } from "lucide-preact";
import { Face, Suit } from "../../art";
import { Icon } from "../../ui/Icon";
import type { CharacterView } from "../../wire.gen";

interface TokenProps {
  character: CharacterView;
  /** Marks them as the target. */
  picked?: boolean;
  /** Shows the number at the end of their name. */
  numbered?: boolean;
}

/** A character's portrait, with their number badge and suit. */
export function Token({ character, picked, numbered }: TokenProps) {
  const { face, badge, suit, name } = character;
  // Without their names, Goblin 2 and Goblin 3 are told apart by their numbers.
  const number = numbered && /\d{1,3}$/.exec(name)?.[0];
  return (
    <span class="token">
      <Face who={face} />
      {badge && (
        <span class="shield" title={badge.label}>
          <span class="sr-only">{badge.label} </span>
          {badge.value}
        </span>
      )}
      {suit && <Suit suit={suit} coin />}
      {number && !picked && (
        <span class="token__number" aria-hidden="true">
          {number}
        </span>
      )}
      {picked && (
        <span class="target-marker">
          <Icon of={Crosshair} />
        </span>
      )}
    </span>
  );
}
