import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../art";
import { Icon } from "./Icon";

interface ButtonProps {
  children: ComponentChildren;
  /** Left out for the button that submits a form. */
  onClick?: () => void;
  icon?: LucideIcon;
  /** Gold: the next move. */
  go?: boolean;
  size?: "s" | "big";
  quiet?: boolean;
  /** Greyed, but still focusable. */
  off?: boolean;
  title?: string;
}

export function Button({ children, onClick, icon, go, size, quiet, off, title }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("btn", go && "btn--primary", size && `btn--${size}`, quiet && "btn--quiet")}
      aria-disabled={off || undefined}
      title={title}
      onClick={(event) => (off ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

/** A button that asks once more before it acts. */
export function SureButton({
  children,
  sure,
  onClick,
}: {
  children: ComponentChildren;
  sure: string;
  onClick: () => void;
}) {
  const [asked, setAsked] = useState(false);
  return (
    <Button size="s" onClick={asked ? onClick : () => setAsked(true)}>
      {asked ? sure : children}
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
    <button type="button" class={classes("pill", extra)} aria-pressed={pressed} title={title} onClick={onClick}>
      {children}
    </button>
  );
}
