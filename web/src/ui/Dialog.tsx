import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../art";
import { IconButton } from "./Icon";
import { Toasts } from "./Toasts";

export interface DialogProps {
  title: ComponentChildren;
  children: ComponentChildren;
  onClose: () => void;
  /** Goes below everything, outside what scrolls. */
  banner?: ComponentChildren;
  /** Broad has room for two columns; wide also keeps its height, for reading; full has no padding, and huge fills the window too. */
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
  return (
    <dialog
      ref={ref}
      class={classes("dialog", shape && `dialog--${shape}`)}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => event.target === ref.current && onClose()}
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
