import { ChevronRight, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface ListItemProps {
  label: ComponentChildren;
  hint?: ComponentChildren;
  icon?: LucideIcon;
  disabled?: boolean;
  onClick: () => void;
}

/** One line of a menu. */
export function ListItem({ label, hint, icon, disabled, onClick }: ListItemProps) {
  return (
    <button
      type="button"
      class="list-item"
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon of={icon} />}
      <span class="grow">
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
      <Icon of={ChevronRight} />
    </button>
  );
}
