import { ChevronRight, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface ListedProps {
  label: ComponentChildren;
  hint?: ComponentChildren;
  icon?: LucideIcon;
  off?: boolean;
  onClick: () => void;
}

/** One line of a menu. */
export function Listed({ label, hint, icon, off, onClick }: ListedProps) {
  return (
    <button type="button" class="list-item" aria-disabled={off || undefined} onClick={off ? undefined : onClick}>
      {icon && <Icon of={icon} />}
      <span class="grow">
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
      <Icon of={ChevronRight} />
    </button>
  );
}
