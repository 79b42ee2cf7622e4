import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { classNames } from "../art";

const SHOWN_MS = 5000;

const current = signal<{ content: ComponentChildren; tone?: string } | undefined>(undefined);
let timer: number | undefined;

/** Shows a message for a few seconds, in place of the last one. */
export function toast(content: ComponentChildren, tone?: "harm" | "gold"): void {
  current.value = { content, tone };
  clearTimeout(timer);
  timer = setTimeout(() => {
    current.value = undefined;
  }, SHOWN_MS);
}

export function Toasts() {
  const shown = current.value;
  return (
    <div class="toasts" role="status">
      {shown && <p class={classNames("toast", shown.tone && `toast--${shown.tone}`)}>{shown.content}</p>}
    </div>
  );
}
