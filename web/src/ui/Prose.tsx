import { type ComponentChild, h } from "preact";
import type { Node } from "../wire.gen";

const TAGS = new Set("p h3 h4 ul ol li blockquote pre code em strong del hr br table thead tbody tr th td".split(" "));

function draw({ tag, text, href, children }: Node): ComponentChild {
  const inside = children?.map(draw) ?? text;
  if (tag === "a" && href) return h("a", { href, target: "_blank", rel: "noopener noreferrer" }, inside);
  return tag && TAGS.has(tag) ? h(tag, null, inside) : inside;
}

/** Markdown as the server parsed it. Its words are only ever text nodes. */
export function Prose({ body = [] }: { body?: Node[] }) {
  return <div class="book prose">{body.map(draw)}</div>;
}
