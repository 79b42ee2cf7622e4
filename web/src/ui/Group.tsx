import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface GroupProps {
  label: string;
  class: string;
  children: ComponentChildren;
  /** Selects the button to keep in sight. */
  sight?: string;
}

/** An area that is one stop for Tab, with the arrow keys moving between its buttons. */
export function Group({ label, class: names, children, sight = '[aria-pressed="true"]' }: GroupProps) {
  const ref = useRef<HTMLDivElement>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];

  function markStop() {
    const all = buttons();
    const stop =
      all.find((button) => button === document.activeElement) ??
      all.find((button) => button.getAttribute("aria-pressed") === "true") ??
      all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  }
  useLayoutEffect(markStop);

  // In a row that scrolls sideways, a button that has just been picked comes into sight.
  const lastPressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const row = ref.current;
    const pressed = row?.querySelector<HTMLElement>(sight) ?? null;
    if (row && pressed && pressed !== lastPressed.current && row.scrollWidth > row.clientWidth) {
      const [box, frame] = [pressed.getBoundingClientRect(), row.getBoundingClientRect()];
      if (box.left < frame.left || box.right > frame.right)
        row.scrollLeft += box.left - frame.left - (frame.width - box.width) / 2;
    }
    // A dialog has no size until it is shown.
    if (row?.clientWidth) lastPressed.current = pressed;
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    const all = buttons();
    const at = all.indexOf(event.target as HTMLButtonElement);
    if (!step || at < 0) return;
    event.preventDefault();
    all.at((at + step) % all.length)?.focus();
  }

  return (
    <div ref={ref} role="toolbar" aria-label={label} class={names} onKeyDown={onKeyDown} onFocusIn={markStop}>
      {children}
    </div>
  );
}
