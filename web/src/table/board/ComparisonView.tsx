import { Fragment } from "preact";
import { classNames, Face } from "../../art";
import { TagLabel } from "../../ui/TagLabel";
import type { Comparison, Side, Term } from "../../wire.gen";
import { ShownCardView } from "./cards";

/** A phone has no room for the labels of more terms than this. */
const MOST_LABELLED_TERMS = 6;

/** The sides of an action next to each other, each as cards and numbers, with the verdict between them. */
export function ComparisonView({ comparison }: { comparison: Comparison }) {
  const { sides, duel, verdict, note, tag } = comparison;
  const [first, ...others] = sides;
  // The style sheet makes the cards as large as it can while this many fit in a row.
  const width = sides.reduce((sum, side) => sum + (side.terms?.length ?? 1) + (showsTotal(side) ? 1 : 0), 0);
  return (
    <div
      class={classNames(
        "comparison",
        duel && "comparison--duel",
        others.length > 1 && "comparison--many",
        width > MOST_LABELLED_TERMS && "comparison--long",
      )}
      style={{ "--terms": width }}
    >
      {first && <SideView side={first} duel={duel} />}
      <p class="comparison__verdict">
        {others.length > 0 && <span class={verdict && duel ? "num" : "operator"}>{(duel && verdict) || "vs"}</span>}
        {note && duel && <span class="comparison__note">{note}</span>}
        {tag && <TagLabel tag={tag} />}
      </p>
      {others.map((side) => (
        <SideView key={side.who} side={side} duel={duel} />
      ))}
    </div>
  );
}

/** A total is left out when it only repeats the side's one number. */
function showsTotal({ terms = [], total }: Side): boolean {
  return !!total && !(terms.length === 1 && terms[0]?.value === total.value);
}

function SideView({ side, duel }: { side: Side; duel?: boolean }) {
  const { who, face, label, terms = [{ label: "Choosing…" }], total, won } = side;
  return (
    <div class={classNames("comparison__side", won && "comparison__side--won")} data-owner={who}>
      <b class="comparison__who">
        <Face who={face} />
        <span>{label}</span>
      </b>
      <p class="sum">
        <Terms terms={terms} size={duel ? undefined : "m"} />
        {total && showsTotal(side) && (
          <span class="sum sum--total">
            <Terms terms={[{ op: "=", value: total.value, label: total.label }]} />
          </span>
        )}
      </p>
    </div>
  );
}

/** Cards and numbers with the signs between them. */
export function Terms({ terms = [], size }: { terms?: Term[]; size?: "s" | "m" }) {
  return (
    <>
      {terms.map((term, i) => (
        <Fragment key={i}>
          {term.op && <span class="operator">{term.op}</span>}
          <TermView term={term} size={size} />
        </Fragment>
      ))}
    </>
  );
}

function TermView({ term: { card, value, shield, label }, size }: { term: Term; size?: "s" | "m" }) {
  if (!card && !value) return <span class="card card--none">{label}</span>;
  return (
    <span class="term">
      {card ? (
        <ShownCardView shown={card} size={size} />
      ) : (
        <span>
          <span class={shield ? "shield" : "num"}>{value}</span>
        </span>
      )}
      {label && <span class="term__label">{label}</span>}
    </span>
  );
}
