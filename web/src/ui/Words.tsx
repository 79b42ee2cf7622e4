import { Chip, classes, Face } from "../art";
import { isolated, isRightToLeft } from "../lib/direction";
import type { Member, Span, Tag } from "../wire.gen";

/** A sentence from the server, with its cards drawn as cards. */
export function Words({ text = [] }: { text?: Span[] }) {
  return (
    <>
      {text.map((span, i) => {
        if (span.card) return <Chip key={i} card={span.card} />;
        if (!span.strong) return isolated(span.text ?? "");
        return (
          <b key={i} dir="auto">
            {isRightToLeft(span.text) ? span.text : isolated(span.text ?? "")}
          </b>
        );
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
    <span class="portrait-stack">
      {members.slice(0, 4).map((member) => (
        <Face key={member.id} who={member.face} />
      ))}
    </span>
  );
}
