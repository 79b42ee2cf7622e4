import Panzoom, { type PanzoomObject, type PanzoomOptions } from "@panzoom/panzoom";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** How far an arrow key moves the picture, in pixels of the screen. */
const KEY_STEP = 60;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Lets an element be moved within its parent, which it always covers: by dragging, pinching, the wheel and keys. */
export function usePanzoom(target: RefObject<HTMLElement | null>, options: PanzoomOptions) {
  const panzoom = useRef<PanzoomObject | undefined>(undefined);
  useEffect(() => {
    const element = target.current;
    if (!element) return;
    const made = Panzoom(element, { contain: "outside", minScale: 1, step: 0.5, pinchAndPan: true, ...options });
    panzoom.current = made;
    element.parentElement?.addEventListener("wheel", made.zoomWithWheel);
    return () => made.destroy();
  }, []);
  const zoomIn = () => panzoom.current?.zoomIn({ animate: false });
  const zoomOut = () => panzoom.current?.zoomOut({ animate: false });
  function onKeyDown(event: KeyboardEvent) {
    const made = panzoom.current;
    const arrow = ARROWS[event.key];
    if (!made || event.ctrlKey || event.metaKey) return;
    const step = KEY_STEP / made.getScale();
    if (arrow) made.pan(arrow[0] * step, arrow[1] * step, { relative: true });
    else if (event.key === "+" || event.key === "=") zoomIn();
    else if (event.key === "-") zoomOut();
    else if (event.key === "0") made.reset({ animate: false });
    else return;
    event.preventDefault();
  }
  return { panzoom, zoomIn, zoomOut, onKeyDown };
}
