import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trait } from "../../wire.gen";
import { type Described, traitsOf } from "./printedData";

const CARDS_ON_A_PAGE = 9;
/** More uses than this are left to the words of the limit. */
const MOST_BOXES = 10;

/** Sizes of a card's text, in points. */
const LARGEST_TEXT = 11;
const SMALLEST_TEXT = 3;
const TEXT_STEP = 0.25;

/** Cards to cut out, one for each power, special, spell and miracle that some characters have. */
export function PowerCards({ holders }: { holders: Described[] }) {
  const all = holders.flatMap((holder) =>
    traitsOf(holder)
      .filter(({ card }) => card)
      .map((trait) => ({ trait, holder: holder.name })),
  );
  // An opponent who is met in several strengths needs each card only once.
  const cards = [...new Map(all.map((one) => [`${one.holder}/${one.trait.name}/${one.trait.text}`, one])).values()];
  const pages = Array.from({ length: Math.ceil(cards.length / CARDS_ON_A_PAGE) }, (_, page) =>
    cards.slice(page * CARDS_ON_A_PAGE, (page + 1) * CARDS_ON_A_PAGE),
  );
  return (
    <>
      {pages.map((onPage, page) => (
        <section key={page} class="power-cards">
          {onPage.map((card, i) => (
            <PowerCard key={i} {...card} />
          ))}
        </section>
      ))}
    </>
  );
}

/** Makes a card's text smaller until all of it fits. */
function shrinkToFit(card: HTMLElement): void {
  for (let size = LARGEST_TEXT; size >= SMALLEST_TEXT; size -= TEXT_STEP) {
    card.style.fontSize = `${size}pt`;
    if (card.scrollHeight <= card.clientHeight) return;
  }
}

function PowerCard({ trait: { name, text, rule, card }, holder }: { trait: Trait; holder: string }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const fit = () => element.current && shrinkToFit(element.current);
    fit();
    void document.fonts.ready.then(fit);
  }, [name, text, holder, card?.cost, card?.limit]);
  const uses = card?.uses ?? 0;
  return (
    <article ref={element} class="power-card">
      <p class="power-card__kind">
        <span>{card?.kind}</span>
        <span>{rule}</span>
      </p>
      <h2>{name}</h2>
      <p class="power-card__text" dir="auto">
        {text}
      </p>
      {card?.cost && (
        <p>
          <b>Cost:</b> {card.cost}
        </p>
      )}
      {card?.limit && (
        <p class="power-card__limit">
          <b>{card.limit}</b>
          {uses <= MOST_BOXES && Array.from({ length: uses }, (_, i) => <i key={i} />)}
        </p>
      )}
      <p class="power-card__holder">{holder}</p>
    </article>
  );
}
