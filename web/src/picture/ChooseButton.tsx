import { Camera, ImagePlus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classNames } from "../art";
import { Icon } from "../ui/Icon";

interface ChooseProps {
  label: string;
  onFile: (file: File) => void;
  /** Opens the camera at once. It is hidden where there is no touch screen, since it would only choose a file. */
  camera?: "user" | "environment";
  /** Shown in place of the icon and the label. */
  children?: ComponentChildren;
}

/** Opens the device's choice of pictures. */
export function ChooseButton({ label, onFile, camera, children }: ChooseProps) {
  function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class={classNames("btn file", children ? "btn--icon" : "btn--s", camera && "touch-only")} title={label}>
      {children ?? (
        <>
          <Icon of={camera ? Camera : ImagePlus} />
          {label}
        </>
      )}
      <input
        type="file"
        accept="image/*"
        aria-label={label}
        capture={camera}
        onChange={(event) => read(event.currentTarget)}
      />
    </label>
  );
}

export function UploadStatus({ busy, error }: { busy?: boolean; error?: string }) {
  if (error) {
    return (
      <p class="warning" role="alert">
        {error}
      </p>
    );
  }
  return busy ? <p role="status">Sending the picture…</p> : null;
}
