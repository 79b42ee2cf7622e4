import type { LucideIcon } from "lucide-preact";

export function Icon({ of: Drawing }: { of: LucideIcon }) {
  return <Drawing class="icon" aria-hidden="true" />;
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  raised?: boolean;
}

export function IconButton({ icon, label, onClick, raised }: IconButtonProps) {
  return (
    <button
      type="button"
      class={raised ? "btn btn--icon" : "btn btn--quiet btn--icon"}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon of={icon} />
    </button>
  );
}
