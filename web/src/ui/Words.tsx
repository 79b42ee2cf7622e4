import { Chip, classes, Face } from "../art";
import type { Member, Span, Tag } from "../wire.gen";

/** A sentence from the server, with its cards drawn as cards. */
export function Words({ text = [] }: { text?: Span[] }) {
  return (
    <>
      {text.map((span, i) => {
        if (span.card) return <Chip key={i} card={span.card} />;
        return span.strong ? <b key={i}>{span.text}</b> : span.text;
      })}
    </>
  );
}

export function Label({ tag }: { tag: Tag }) {
  return <span class={classes("tag", tag.tone && `tag--${tag.tone}`)}>{tag.text}</span>;
}

/** A few overlapping portraits. */
export function Crew({ members = [] }: { members?: Member[] }) {
  return (
    <span class="crew">
      {members.slice(0, 4).map((member) => (
        <Face key={member.id} who={member.face} />
      ))}
    </span>
  );
}
