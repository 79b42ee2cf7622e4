import { Card, Chip } from "../../art";
import type { Counters, Shown, Tag, Zone } from "../../wire.gen";

/** Above this many, a row of pips becomes a number. */
const MOST_PIPS = 6;

const MODS: Record<string, string> = { trump: "trump", blocked: "blocked", sideways: "wound", replaced: "replaced" };

export const modsOf = (look = ""): string[] => (MODS[look] ? [MODS[look]] : []);

export function ShownCard({ shown, size }: { shown: Shown; size?: "s" | "m" | "l" }) {
  const card = shown.card ?? (shown.look === "unflipped" ? "flip" : "back");
  // The key makes a card that turns over a new element, which plays the flip.
  return <Card key={card} card={card} size={size} mods={modsOf(shown.look)} class={shown.card && "card--turned"} />;
}

export function Hits({ counters: { left, of } }: { counters: Counters }) {
  return (
    <span class="counters" role="img" aria-label={`${left} of ${of} left`}>
      {of > MOST_PIPS ? (
        <>
          <i class={left > 0 ? "counter" : "counter counter--gone"} />
          <b>{left}</b>/{of}
        </>
      ) : (
        Array.from({ length: of }, (_, i) => <i key={i} class={i < left ? "counter" : "counter counter--gone"} />)
      )}
    </span>
  );
}

const SLOT_NAMES: Record<string, string> = { hand: "in hand", protection: "on Protection" };

export function Slots({ slots }: { slots: string[] }) {
  const kinds = [...new Set(slots)].map((kind) => ({ kind, n: slots.filter((slot) => slot === kind).length }));
  const pip = (kind: string, key: number | string) => <i key={key} class={`slot slot--${kind}`} />;
  const spoken = kinds.map(({ kind, n }) => `${n} ${SLOT_NAMES[kind] ?? kind}`).join(", ");
  return (
    <span class="slots" role="img" aria-label={spoken} title={spoken}>
      {slots.length > MOST_PIPS ? kinds.map(({ kind, n }) => [pip(kind, kind), n]) : slots.map(pip)}
    </span>
  );
}

/** A zone's cards as seen, face down where they are not. */
export const shownOf = (zone: Zone): Shown[] => zone.cards ?? Array.from({ length: zone.count }, () => ({}));

/** A zone small enough for a character's tile. */
export function TinyZone({ zone }: { zone: Zone }) {
  const cards = shownOf(zone);
  const down = cards.filter((shown) => !shown.card).length;
  return (
    <span class="tile-zone">
      <span class="sr-only">{zone.label}:</span>
      {cards.map(
        ({ card, look, note }, i) =>
          card && (
            <span key={i} class={look === "sideways" ? "sideways" : undefined} title={note}>
              <Chip card={card} />
              <span class="sr-only">{note}</span>
            </span>
          ),
      )}
      {down > 0 && <Hits counters={{ left: down, of: down }} />}
    </span>
  );
}

export function ZoneCards({ zone }: { zone: Zone }) {
  return (
    <span class="zone__cards" title={zone.label}>
      {shownOf(zone).map((shown, i) => (
        <ShownCard key={i} shown={shown} size="s" />
      ))}
    </span>
  );
}

export function ZoneRow({ zone }: { zone: Zone }) {
  return (
    <div class="zone">
      <p class="eyebrow">{zone.label}</p>
      <ZoneCards zone={zone} />
      {zone.note && <p class="tiny muted">{zone.note}</p>}
    </div>
  );
}

/** Whether a status is worth the little room that a phone has. */
export const isUnusual = ({ tone }: Tag): boolean => tone === "harm" || tone === "gold";
