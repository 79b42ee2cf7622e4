import { X, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { Toasts } from "../ui/Toasts";
import type { Spot } from "../wire.gen";
import { Picture } from "./Picture";
import { usePanzoom } from "./usePanzoom";

/** A press that moves further than this many pixels is a drag. */
const TAP_DISTANCE = 8;
const ART_RATIO = 16 / 9;

interface ViewerProps {
  name: string;
  alt?: string;
  /** Where the host points. */
  spot?: Spot;
  /** Changes each time that they do. */
  pointedAt?: number;
  onPoint?: (spot: Spot) => void;
  /** Left out on a television, which has nothing to press. */
  onClose?: () => void;
  /** Shown beside the zoom buttons. */
  children?: ComponentChildren;
}

/** A picture that fills the screen. */
export function Viewer({ name, alt, spot, pointedAt, onPoint, onClose, children }: ViewerProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const mark = useRef<HTMLSpanElement>(null);
  const press = useRef<PointerEvent | undefined>(undefined);
  const [ratio, setRatio] = useState(ART_RATIO);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const { panzoom, zoomIn, zoomOut, onKeyDown } = usePanzoom(layer, { maxScale: 12 });
  // Someone who has zoomed in elsewhere would miss the spot.
  useEffect(() => {
    const { x = 0, y = 0 } = mark.current?.getBoundingClientRect() ?? {};
    const outOfSight = x < 0 || y < 0 || x > innerWidth || y > innerHeight;
    if (outOfSight) panzoom.current?.reset();
  }, [pointedAt]);

  function pointAt(clientX: number, clientY: number) {
    const box = frame.current?.getBoundingClientRect();
    if (!box) return;
    const x = (clientX - box.x) / box.width;
    const y = (clientY - box.y) / box.height;
    if (Math.min(x, y) >= 0 && Math.max(x, y) <= 1) onPoint?.({ x, y });
  }
  function startPress(event: PointerEvent) {
    // A second finger makes it a pinch.
    press.current = event.isPrimary ? event : undefined;
  }
  function endPress({ clientX, clientY }: PointerEvent) {
    const start = press.current;
    press.current = undefined;
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) < TAP_DISTANCE) pointAt(clientX, clientY);
  }
  function pressKey(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) pointAt(innerWidth / 2, innerHeight / 2);
    else onKeyDown(event);
  }
  function measure({ target }: Event) {
    if (target instanceof HTMLImageElement) setRatio(target.naturalWidth / target.naturalHeight);
  }
  return (
    <dialog
      ref={dialog}
      class="viewer"
      aria-label={alt || "Picture"}
      onCancel={onClose}
      onKeyDown={pressKey}
      onClick={(event) => event.stopPropagation()}
    >
      <div
        class="viewer__stage"
        role="application"
        aria-label={`Arrow keys move it, and plus and minus zoom.${onPoint ? " Enter points at the middle." : ""}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is moved with the keys
        tabIndex={0}
        onPointerDownCapture={startPress}
        onPointerUpCapture={endPress}
      >
        <div ref={layer} class="viewer__layer">
          <div ref={frame} class="viewer__frame" style={{ "--ratio": ratio }} onLoadCapture={measure}>
            <Picture name={name} alt={alt} class="viewer__preview" />
            <Picture name={name} size="large" />
            {spot && (
              <span
                ref={mark}
                key={pointedAt}
                class="viewer__spot"
                style={{ left: `${spot.x * 100}%`, top: `${spot.y * 100}%` }}
              />
            )}
          </div>
        </div>
      </div>
      {onClose && (
        <>
          <div class="viewer__close">
            <IconButton raised icon={X} label="Close" onClick={onClose} />
          </div>
          <div class="viewer__tools">
            <IconButton raised icon={ZoomOut} label="Zoom out" onClick={zoomOut} />
            <IconButton raised icon={ZoomIn} label="Zoom in" onClick={zoomIn} />
            {children}
          </div>
        </>
      )}
      <Toasts />
    </dialog>
  );
}
