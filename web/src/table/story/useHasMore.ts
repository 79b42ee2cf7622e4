import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** If less than this many pixels are out of view, they are only the margin. */
const MARGIN_PX = 20;

/** Whether a box that scrolls has more below what is in view. */
export function useHasMore(box: RefObject<HTMLElement | null>): boolean {
  const [hasMore, setHasMore] = useState(false);
  function measure() {
    const element = box.current;
    if (element) setHasMore(element.scrollHeight - element.clientHeight - element.scrollTop > MARGIN_PX);
  }
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const resizes = new ResizeObserver(measure);
    const changes = new MutationObserver(measure);
    resizes.observe(element);
    changes.observe(element, { childList: true });
    element.addEventListener("scroll", measure);
    return () => {
      resizes.disconnect();
      changes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, []);
  return hasMore;
}
