import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classNames } from "../art";
import { Icon } from "./Icon";

interface ButtonProps {
  children: ComponentChildren;
  /** Left out for the button that submits a form. If it returns a promise, the button stays down until that settles. */
  onClick?: () => unknown;
  icon?: LucideIcon;
  /** Drawn in gold, as the natural next step. */
  primary?: boolean;
  size?: "s" | "big";
  quiet?: boolean;
  /** Greyed out and inert, but still focusable. */
  disabled?: boolean;
  title?: string;
}

export function Button({ children, onClick, icon, primary, size, quiet, disabled, title }: ButtonProps) {
  const [working, setWorking] = useState(0);
  function click(event: Event) {
    if (disabled) return event.preventDefault();
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    setWorking((count) => count + 1);
    void work.finally(() => setWorking((count) => count - 1));
  }
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classNames("btn", primary && "btn--primary", size && `btn--${size}`, quiet && "btn--quiet")}
      aria-disabled={disabled || undefined}
      data-working={working > 0 || undefined}
      title={title}
      onClick={click}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

/** A button that asks once more before it acts. */
export function ConfirmButton({
  children,
  question,
  onClick,
}: {
  children: ComponentChildren;
  question: string;
  onClick: () => void;
}) {
  const [asked, setAsked] = useState(false);
  return (
    <Button size="s" onClick={asked ? onClick : () => setAsked(true)}>
      {asked ? question : children}
    </Button>
  );
}

interface PillProps {
  children: ComponentChildren;
  onClick: () => void;
  pressed?: boolean;
  title?: string;
  class?: string;
}

/** One of several things to choose from. */
export function Pill({ children, onClick, pressed, title, class: extra }: PillProps) {
  return (
    <button type="button" class={classNames("pill", extra)} aria-pressed={pressed} title={title} onClick={onClick}>
      {children}
    </button>
  );
}
