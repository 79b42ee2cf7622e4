import { Chip } from "../art";
import { isolated, isRightToLeft } from "../lib/direction";
import type { Span } from "../wire.gen";

/** A sentence from the server, with its cards drawn as cards. */
export function RichText({ text = [] }: { text?: Span[] }) {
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
