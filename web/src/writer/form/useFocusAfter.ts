import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Moves the focus once a change has been drawn, since the button that made the change may be gone. `focusAfter` takes a
 * selector within the element that is given `ref`, and prefers a field there to a button.
 */
export function useFocusAfter() {
  const ref = useRef<HTMLDivElement>(null);
  const wanted = useRef("");
  useLayoutEffect(() => {
    if (!wanted.current) return;
    const part = ref.current?.querySelector(`:scope > ${wanted.current}`);
    const field = part?.querySelector<HTMLElement>("input, textarea, select");
    wanted.current = "";
    (field ?? part?.querySelector("button"))?.focus();
  });
  function focusAfter(selector: string) {
    wanted.current = selector;
  }
  return { ref, focusAfter };
}
