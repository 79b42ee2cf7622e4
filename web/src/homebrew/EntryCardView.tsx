import { classNames, Face, Suit } from "../art";
import type { EntryCard, Listing } from "../wire.gen";

/** The portrait and suit of an entry, where it has them. */
export function Emblem({ of: { face, suit } }: { of: Listing }) {
  return (
    <span class="emblem">
      {face && <Face who={face} />}
      {suit && <Suit suit={suit} coin decorative />}
    </span>
  );
}

export function EntrySummary({ of }: { of: Listing }) {
  return (
    <>
      <Emblem of={of} />
      <span class="grow">
        <b>{of.name}</b> <small>{of.summary}</small>
      </span>
    </>
  );
}

/** A preview of an entry as it would be saved, laid out as a card. */
export function EntryCardView({ card, label = "Preview" }: { card: EntryCard; label?: string }) {
  return (
    <section class="entry-card" aria-label={label}>
      <div class="entry-card__head">
        <Emblem of={card} />
        <div class="grow">
          <h3>{card.name}</h3>
          {card.text && <p class="small muted">{card.text}</p>}
        </div>
        {card.seals?.map(({ label, value }) => (
          <span key={label} class={classNames("number-badge", value.length > 2 && "number-badge--wide")}>
            {label} <b>{value}</b>
          </span>
        ))}
      </div>
      {card.traits && (
        <dl>
          {card.traits.map(({ name, text }, i) => (
            <div key={i}>
              <dt>{name}</dt> <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
