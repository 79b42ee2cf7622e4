import { classNames } from "../art";
import type { Tag } from "../wire.gen";

export function TagLabel({ tag }: { tag: Tag }) {
  return <span class={classNames("tag", tag.tone && `tag--${tag.tone}`)}>{tag.text}</span>;
}
