// Handles right-to-left text. Names that users type can turn up in any sentence or label, so a Preact hook does this
// for every element.
import { type ComponentChild, h, options } from "preact";

const RTL = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
/** Words in Hebrew, Arabic or another right-to-left script, with what may join them into one name. */
const RTL_RUN = new RegExp(String.raw`(${RTL}(?:[ '’"\-\p{M}\p{Cf}]*${RTL})*)`, "u");
const LTR_LETTER = new RegExp(String.raw`(?!${RTL})\p{L}`, "u");
const OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

/** Elements that cannot hold a bdi, or need none. */
const SKIPPED_TAGS = ["bdi", "option", "text", "title"];

/** Keeps each right-to-left name from reordering the English sentence round it. */
export function isolated(sentence: string): ComponentChild {
  const parts = sentence.replace(OVERRIDES, "").split(RTL_RUN);
  if (parts.length === 1) return parts[0];
  // One element, since the parent may be a flex box.
  return h(
    "bdi",
    { dir: "ltr" },
    parts.map((part, i) => (i % 2 ? h("bdi", { dir: "auto" }, part) : part)),
  );
}

const isolateText = (child: unknown): unknown => {
  if (Array.isArray(child)) return child.map(isolateText);
  return typeof child === "string" ? isolated(child) : child;
};

export const isRightToLeft = (text: unknown): boolean =>
  typeof text === "string" && RTL_RUN.test(text) && !LTR_LETTER.test(text);

/**
 * Makes fields, and elements whose text is all right-to-left, take their direction from their text. An element with its
 * own `dir` is left alone.
 */
export function followTextDirection(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type } = vnode;
    const props = vnode.props as { dir?: string; type?: string; children?: unknown };
    if (typeof type === "string" && !props.dir && !SKIPPED_TAGS.includes(type)) {
      const field = type === "textarea" || (type === "input" && ["text", "search"].includes(props.type ?? "text"));
      if (field || isRightToLeft(props.children)) props.dir = "auto";
      else if (props.children) props.children = isolateText(props.children);
    }
    next?.(vnode);
  };
}
