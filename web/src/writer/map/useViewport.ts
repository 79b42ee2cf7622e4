import type { Point } from "@dagrejs/dagre";
import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BOX, type Layout } from "./layout";

const MARGIN = 36;
const SMALLEST_SCALE = 0.03;
/** A story is shown whole for as long as its titles can be read. */
const READABLE_SCALE = 0.7;
const ZOOM_STEP = 1.4;

/**
 * Pans and zooms the map. `sheet` goes on an element of no size at the top left of its frame, so that a point of the
 * layout is seen at (point + pan) × scale.
 */
export function useViewport(layout: Layout, chosen: Point | undefined) {
  const sheet = useRef<HTMLDivElement>(null);
  const panzoom = useRef<PanzoomObject | undefined>(undefined);
  /** Set once the writer has panned or zoomed, after which the map moves only to keep the chosen scene in view. */
  const isSteered = useRef(false);

  function frame() {
    const { clientWidth = 0, clientHeight = 0 } = sheet.current?.parentElement ?? {};
    return { width: clientWidth, height: clientHeight };
  }
  const scaleNow = () => panzoom.current?.getScale() ?? 1;
  function fittingScale(): number {
    const { width, height } = frame();
    const scale = Math.min((width - 2 * MARGIN) / layout.width, (height - 2 * MARGIN) / layout.height, 1);
    return Math.max(scale, SMALLEST_SCALE);
  }
  function centre(point: Point, scale: number) {
    const { width, height } = frame();
    const x = width / 2 / scale - point.x;
    const y = height / 2 / scale - point.y;
    // Panzoom pans to its start a moment after it is made.
    panzoom.current?.setOptions({ startX: x, startY: y });
    panzoom.current?.zoom(scale);
    panzoom.current?.pan(x, y);
  }
  const fit = () => centre({ x: layout.width / 2, y: layout.height / 2 }, fittingScale());
  function zoomBy(factor: number) {
    const { width, height } = frame();
    const { x = 0, y = 0 } = panzoom.current?.getPan() ?? {};
    const scale = scaleNow();
    isSteered.current = true;
    centre(
      { x: width / 2 / scale - x, y: height / 2 / scale - y },
      Math.max(Math.min(scale * factor, 2), SMALLEST_SCALE),
    );
  }
  /** Brings a box into view, if any of it is outside. */
  function reveal(point: Point) {
    const { width, height } = frame();
    const { x = 0, y = 0 } = panzoom.current?.getPan() ?? {};
    const scale = scaleNow();
    const fitsAcross = Math.abs((point.x + x) * scale - width / 2) <= (width - BOX.width * scale - MARGIN) / 2;
    const fitsDown = Math.abs((point.y + y) * scale - height / 2) <= (height - BOX.height * scale - MARGIN) / 2;
    if (fitsAcross && fitsDown) return;
    // The start of the story goes near the top, where there is nothing above it.
    centre({ x: point.x, y: Math.max(point.y, (height / 2 - MARGIN) / scale) }, scale);
  }

  useLayoutEffect(() => {
    const element = sheet.current;
    if (!element) return;
    const made = Panzoom(element, { canvas: true, minScale: SMALLEST_SCALE, maxScale: 2, overflow: "clip" });
    panzoom.current = made;
    element.parentElement?.addEventListener("wheel", (event) => {
      isSteered.current = true;
      made.zoomWithWheel(event);
    });
    element.addEventListener("panzoomstart", () => {
      isSteered.current = true;
    });
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => {
    if (!isSteered.current && fittingScale() >= READABLE_SCALE) fit();
    else if (chosen) reveal(chosen);
  }, [layout, chosen]);

  return { sheet, fit, reveal, zoomIn: () => zoomBy(ZOOM_STEP), zoomOut: () => zoomBy(1 / ZOOM_STEP) };
}
