import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classNames } from "../art";
import { IconButton } from "./Icon";
import { Toasts } from "./Toasts";

export interface DialogProps {
  title: ComponentChildren;
  children: ComponentChildren;
  onClose: () => void;
  /** Shown at the bottom, outside the part that scrolls. */
  banner?: ComponentChildren;
  /**
   * "broad" has room for two columns, and "wide" is also tall, for reading. "full" is tall and has no padding, and
   * "huge" also fills the window.
   */
  shape?: "broad" | "wide" | "full" | "huge";
}

export function Dialog({ title, children, onClose, shape, banner }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  function closeOnBackdrop(event: PointerEvent) {
    if (event.target === ref.current) onClose();
  }
  return (
    <dialog
      ref={ref}
      class={classNames("dialog", shape && `dialog--${shape}`)}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={closeOnBackdrop}
    >
      <header class="dialog__head">
        <h2 id={heading} class="grow">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div class="dialog__body">{children}</div>
      {banner}
      <Toasts />
    </dialog>
  );
}
