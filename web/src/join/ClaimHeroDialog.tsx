import { Face } from "../art";
import { Dialog } from "../ui/Dialog";
import type { Member } from "../wire.gen";

interface ClaimHeroProps {
  heroes: Member[];
  /** Those of the heroes who belong to no person. */
  companions: number[];
  duel: boolean;
  onClaim: (hero: number) => void;
  onClose: () => void;
}

/** Lets a returning player pick the hero that they had, or a newcomer one that a bot plays. */
export function ClaimHeroDialog({ heroes, companions, duel, onClaim, onClose }: ClaimHeroProps) {
  function howToGet(id: number): string {
    if (companions.includes(id))
      return duel ? "A bot plays them. Your rival lets you take over." : "A bot plays them. Yours at once.";
    return duel
      ? "Your rival lets you back in, and your hidden cards are dealt afresh."
      : "Whoever runs the table lets you back in.";
  }
  return (
    <Dialog title="Which hero is yours?" onClose={onClose}>
      {heroes.map((hero) => (
        <button type="button" key={hero.id} class="list-item" onClick={() => onClaim(hero.id)}>
          <Face who={hero.face} />
          <span class="grow">
            <b>{hero.name}</b> <span class="muted small">{hero.class}</span>
            <small>{howToGet(hero.id)}</small>
          </span>
        </button>
      ))}
    </Dialog>
  );
}
