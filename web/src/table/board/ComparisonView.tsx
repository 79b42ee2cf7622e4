import { Fragment } from "preact";
import { classNames, Face } from "../../art";
import { TagLabel } from "../../ui/TagLabel";
import type { Comparison, Side, Term } from "../../wire.gen";
import { ShownCardView } from "./cards";

/** The sides of an action: as cards revealed together in a duel, and otherwise as sums. */
export function ComparisonView({ comparison }: { comparison: Comparison }) {
  return comparison.duel ? <Duel comparison={comparison} /> : <Sums comparison={comparison} />;
}

function Verdict({ comparison: { verdict, note, tag }, class: names }: { comparison: Comparison; class: string }) {
  return (
    <p key={verdict} class={names}>
      {verdict && <span class="num">{verdict}</span>}
      {note && <span>{note}</span>}
      {tag && <TagLabel tag={tag} />}
    </p>
  );
}

/** Cards and numbers with the signs between them. */
export function Terms({ terms = [], size }: { terms?: Term[]; size: "s" | "m" }) {
  return (
    <>
      {terms.map((term, i) => (
        <Fragment key={i}>
          {term.op && <span class="operator">{term.op}</span>}
          <span class="term">
            {term.card ? (
              <ShownCardView shown={term.card} size={size} />
            ) : (
              <span>
                <span class={term.shield ? "shield" : "num"}>{term.value}</span>
              </span>
            )}
            {term.label && <span class="term__label">{term.label}</span>}
          </span>
        </Fragment>
      ))}
    </>
  );
}

function Sums({ comparison }: { comparison: Comparison }) {
  const long = comparison.sides.length > 2 || comparison.sides.some((side) => (side.terms?.length ?? 0) > 3);
  return (
    <section class={classNames("comparison", long && "comparison--long")} aria-label="How it adds up">
      {comparison.sides.map((side) => (
        <div key={side.who} class="comparison__line">
          <span class="comparison__who">
            <Face who={side.face} />
            <b>{side.label}</b>
          </span>
          <p class="sum">
            {side.terms ? <Terms terms={side.terms} size="m" /> : <span class="comparison__note">Choosing…</span>}
          </p>
          {side.total && (
            <p class={classNames("sum sum--total", side.won && "accent")}>
              <Terms terms={[{ op: "=", value: side.total.value, label: side.total.label }]} size="m" />
            </p>
          )}
        </div>
      ))}
      {(comparison.note || comparison.tag) && (
        <Verdict comparison={{ ...comparison, verdict: "" }} class="comparison__verdict" />
      )}
    </section>
  );
}

function Duel({ comparison }: { comparison: Comparison }) {
  const [first, ...others] = comparison.sides;
  const decided = comparison.sides.some((side) => side.won);
  return (
    <section
      class={classNames("duel", others.length > 1 && "duel--many", decided && "duel--decided")}
      aria-label="The cards"
    >
      {first && <DuelSide side={first} />}
      <Verdict comparison={{ ...comparison, verdict: comparison.verdict ?? "vs" }} class="duel__verdict" />
      {others.map((side) => (
        <DuelSide key={side.who} side={side} />
      ))}
    </section>
  );
}

function DuelSide({ side }: { side: Side }) {
  const [played, ...added] = side.terms ?? [];
  return (
    <div class={classNames("duel__side", side.won && "duel__side--won")}>
      <b class="row">
        <Face who={side.face} />
        {side.label}
      </b>
      <div class="duel__cards">
        {played?.card ? (
          <ShownCardView shown={played.card} />
        ) : (
          <span class="card card--none">{played?.value ?? played?.label ?? "Choosing…"}</span>
        )}
        <span class="duel__added">
          <Terms terms={added.slice(-2).map((term) => ({ ...term, op: "" }))} size="s" />
        </span>
      </div>
    </div>
  );
}
