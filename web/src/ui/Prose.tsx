import { type ComponentChild, Fragment, h } from "preact";
import { PictureButton } from "../picture/PictureButton";
import type { Node } from "../wire.gen";

const TAGS = new Set("p h3 h4 ul ol li blockquote pre code em strong del hr br table thead tbody tr th td".split(" "));

/** Each outermost block takes its direction from its own words. */
function draw({ tag, text, href, start, picture, children }: Node, outermost: boolean): ComponentChild {
  if (picture) return <PictureButton name={picture} alt={text} />;
  // Text goes in a fragment so that lib/direction.ts does not isolate it, which would hide its direction from the block
  // round it.
  const inside = children?.map((child) => draw(child, false)) ?? h(Fragment, null, text);
  if (tag === "a" && href) return h("a", { href, target: "_blank", rel: "noopener noreferrer" }, inside);
  if (!tag || !TAGS.has(tag)) return inside;
  const dir = outermost ? "auto" : undefined;
  if (tag === "ol") {
    const digits = String((start ?? 1) + (children?.length ?? 0)).length;
    return h("ol", { dir, start, style: { paddingInlineStart: `${digits + 2}ch` } }, inside);
  }
  return h(tag, { dir }, inside);
}

/** Markdown as the server parsed it. Its words are only ever text nodes. */
export function Prose({ body = [] }: { body?: Node[] }) {
  return <div class="book prose">{body.map((node) => draw(node, true))}</div>;
}
