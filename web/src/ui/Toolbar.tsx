import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const ARROW_STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface ToolbarProps {
  label: string;
  class: string;
  children: ComponentChildren;
  /** A CSS selector for the button to keep scrolled into view. */
  keepInView?: string;
}

/** An area that is one stop for Tab, with the arrow keys moving between its buttons. */
export function Toolbar({ label, class: names, children, keepInView = '[aria-pressed="true"]' }: ToolbarProps) {
  const ref = useRef<HTMLDivElement>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];

  function updateTabStop() {
    const all = buttons();
    const stop =
      all.find((button) => button === document.activeElement) ??
      all.find((button) => button.getAttribute("aria-pressed") === "true") ??
      all[0];
    for (const button of all) {
      const index = button === stop ? "0" : "-1";
      // Setting it restyles the page at once if the button has the focus.
      if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
    }
  }
  useLayoutEffect(updateTabStop);

  // In a row that scrolls sideways, a button that has just been picked is scrolled into view.
  const lastPressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const row = ref.current;
    const pressed = row?.querySelector<HTMLElement>(keepInView) ?? null;
    if (!row || pressed === lastPressed.current) return;
    // Measuring lays the page out, so it waits until everything else has been redrawn.
    const frame = requestAnimationFrame(() => {
      if (pressed && row.scrollWidth > row.clientWidth) scrollToCentre(row, pressed);
      // A dialog has no size until it is shown.
      if (row.clientWidth) lastPressed.current = pressed;
    });
    return () => cancelAnimationFrame(frame);
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key];
    const all = buttons();
    const at = all.indexOf(event.target as HTMLButtonElement);
    if (!step || at < 0) return;
    event.preventDefault();
    all.at((at + step) % all.length)?.focus();
  }

  return (
    <div ref={ref} role="toolbar" aria-label={label} class={names} onKeyDown={onKeyDown} onFocusIn={updateTabStop}>
      {children}
    </div>
  );
}

/** Scrolls a row sideways to centre a button, unless the whole button is in view already. */
function scrollToCentre(row: HTMLElement, button: HTMLElement): void {
  const box = button.getBoundingClientRect();
  const frame = row.getBoundingClientRect();
  if (box.left >= frame.left && box.right <= frame.right) return;
  row.scrollLeft += box.left - frame.left - (frame.width - box.width) / 2;
}
