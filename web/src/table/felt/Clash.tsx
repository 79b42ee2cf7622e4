import { Fragment } from "preact";
import { classes, Face } from "../../art";
import { Label } from "../../ui/Words";
import type { Clash as ClashData, Side, Term } from "../../wire.gen";
import { ShownCard } from "./cards";

export function Clash({ clash }: { clash: ClashData }) {
  return clash.duel ? <Duel clash={clash} /> : <Reckoning clash={clash} />;
}

function Verdict({ clash: { verdict, note, tag }, class: names }: { clash: ClashData; class: string }) {
  return (
    <p key={verdict} class={names}>
      {verdict && <span class="num">{verdict}</span>}
      {note && <span>{note}</span>}
      {tag && <Label tag={tag} />}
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
              <ShownCard shown={term.card} size={size} />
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

function Reckoning({ clash }: { clash: ClashData }) {
  const long = clash.sides.length > 2 || clash.sides.some((side) => (side.terms?.length ?? 0) > 3);
  return (
    <section class={classes("comparison", long && "comparison--long")} aria-label="How it adds up">
      {clash.sides.map((side) => (
        <div key={side.who} class="comparison__line">
          <span class="comparison__who">
            <Face who={side.face} />
            <b>{side.label}</b>
          </span>
          <p class="sum">
            {side.terms ? <Terms terms={side.terms} size="m" /> : <span class="comparison__note">Choosing…</span>}
          </p>
          {side.total && (
            <p class={classes("sum sum--total", side.won && "accent")}>
              <Terms terms={[{ op: "=", value: side.total.value, label: side.total.label }]} size="m" />
            </p>
          )}
        </div>
      ))}
      {(clash.note || clash.tag) && <Verdict clash={{ ...clash, verdict: "" }} class="comparison__verdict" />}
    </section>
  );
}

function Duel({ clash }: { clash: ClashData }) {
  const [first, ...others] = clash.sides;
  const decided = clash.sides.some((side) => side.won);
  return (
    <section
      class={classes("duel", others.length > 1 && "duel--many", decided && "duel--decided")}
      aria-label="The cards"
    >
      {first && <DuelSide side={first} />}
      <Verdict clash={{ ...clash, verdict: clash.verdict ?? "vs" }} class="duel__verdict" />
      {others.map((side) => (
        <DuelSide key={side.who} side={side} />
      ))}
    </section>
  );
}

function DuelSide({ side }: { side: Side }) {
  const [played, ...laid] = side.terms ?? [];
  return (
    <div class={classes("duel__side", side.won && "duel__side--won")}>
      <b class="row">
        <Face who={side.face} />
        {side.label}
      </b>
      <div class="duel__cards">
        {played?.card ? (
          <ShownCard shown={played.card} />
        ) : (
          <span class="card card--none">{played?.value ?? played?.label ?? "Choosing…"}</span>
        )}
        <span class="duel__added">
          <Terms terms={laid.slice(-2).map((term) => ({ ...term, op: "" }))} size="s" />
        </span>
      </div>
    </div>
  );
}
