import { Face, Suit } from "../../art";
import type { CharacterView } from "../../wire.gen";

/** A character's portrait, with their number badge and suit. */
export function Token({ character }: { character: CharacterView }) {
  return (
    <span class="token">
      <Face who={character.face} />
      {character.badge && (
        <span class="shield" title={character.badge.label}>
          <span class="sr-only">{character.badge.label} </span>
          {character.badge.value}
        </span>
      )}
      {character.suit && <Suit suit={character.suit} coin />}
    </span>
  );
}
