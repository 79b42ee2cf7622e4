import { classes, Face, Suit } from "../art";
import type { Listing, Plate } from "../wire.gen";

/** A portrait, or for a thing that has none, its suit. */
export function Emblem({ of: { face, suit } }: { of: Listing }) {
  return (
    <span class="emblem">
      {face && <Face who={face} />}
      {suit && <Suit suit={suit} coin decorative />}
    </span>
  );
}

export function Summary({ of }: { of: Listing }) {
  return (
    <>
      <Emblem of={of} />
      <span class="grow">
        <b>{of.name}</b> <small>{of.summary}</small>
      </span>
    </>
  );
}

/** The thing as it would be kept, laid out as a card. */
export function PlateCard({ plate }: { plate: Plate }) {
  return (
    <section class="entry-card" aria-label="Preview">
      <div class="entry-card__head">
        <Emblem of={plate} />
        <div class="grow">
          <h3>{plate.name}</h3>
          {plate.text && <p class="small muted">{plate.text}</p>}
        </div>
        {plate.seals?.map(({ label, value }) => (
          <span key={label} class={classes("number-badge", value.length > 2 && "number-badge--wide")}>
            {label} <b>{value}</b>
          </span>
        ))}
      </div>
      {plate.traits && (
        <dl>
          {plate.traits.map(({ name, text }, i) => (
            <div key={i}>
              <dt>{name}</dt> <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
