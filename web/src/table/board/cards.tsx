import { Card, Chip } from "../../art";
import type { Counters, ShownCard, Tag, Zone } from "../../wire.gen";

/** Above this many, a row of pips becomes a number. */
const MAX_PIPS = 6;

/** The `card--` class for each look that the server can give a card. */
const LOOK_CLASSES: Record<string, string> = {
  trump: "trump",
  blocked: "blocked",
  sideways: "wound",
  replaced: "replaced",
};

export const lookClasses = (look = ""): string[] => (LOOK_CLASSES[look] ? [LOOK_CLASSES[look]] : []);

/** Whether a card lies face up. A real one may do so without having been named. */
export const isTurnedUp = ({ card, look }: ShownCard): boolean => !!card || look === "unnamed" || look === "sideways";

export function ShownCardView({ shown, size }: { shown: ShownCard; size?: "s" | "m" | "l" }) {
  const card = shown.card ?? (shown.look === "unflipped" || isTurnedUp(shown) ? "flip" : "back");
  return <Card card={card} size={size} modifiers={lookClasses(shown.look)} />;
}

export function CounterPips({ counters: { left, of }, asNumber }: { counters: Counters; asNumber?: boolean }) {
  return (
    <span class="counters" role="img" aria-label={`${left} of ${of} left`}>
      {asNumber || of > MAX_PIPS ? (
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

/** How a kind of slot is read aloud. Any other kind is read by its own name. */
const SLOT_NAMES: Record<string, string> = { hand: "in hand", protection: "on Protection" };

export function Slots({ slots }: { slots: string[] }) {
  const kinds = [...new Set(slots)].map((kind) => ({ kind, n: slots.filter((slot) => slot === kind).length }));
  const pip = (kind: string, key: number | string) => <i key={key} class={`slot slot--${kind}`} />;
  const spoken = kinds.map(({ kind, n }) => `${n} ${SLOT_NAMES[kind] ?? kind}`).join(", ");
  return (
    <span class="slots" role="img" aria-label={spoken} title={spoken}>
      {slots.length > MAX_PIPS ? kinds.map(({ kind, n }) => [pip(kind, kind), n]) : slots.map(pip)}
    </span>
  );
}

/** A zone's cards, face down if this seat may not see them. */
export const visibleCards = (zone: Zone): ShownCard[] => zone.cards ?? Array.from({ length: zone.count }, () => ({}));

/** A zone small enough for a character's tile. */
export function TileZone({ zone }: { zone: Zone }) {
  const cards = visibleCards(zone);
  const down = cards.filter((shown) => !isTurnedUp(shown)).length;
  return (
    <span class="tile-zone">
      <span class="sr-only">{zone.label}:</span>
      {cards.filter(isTurnedUp).map(({ card, look, note }, i) => (
        <span key={i} class={look === "sideways" ? "sideways" : undefined} title={note}>
          {card ? <Chip card={card} /> : <span class="chip chip--unnamed">?</span>}
          <span class="sr-only">{note}</span>
        </span>
      ))}
      {down > 0 && <CounterPips counters={{ left: down, of: down }} />}
    </span>
  );
}

export function ZoneCards({ zone }: { zone: Zone }) {
  return (
    <span class="zone__cards" title={zone.label}>
      {visibleCards(zone).map((shown, i) => (
        <ShownCardView key={i} shown={shown} size="s" />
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

/** Whether a status is worth the little room that a phone has. The others are only reminders. */
export const isUnusual = ({ tone }: Tag): boolean => !!tone && tone !== "off";

export const rowName = (row: string): string => (row === "back" ? "Back row" : "Front row");
