import { Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

interface FileButtonProps {
  /** Leave it out for YAML: an iPhone greys out files of a type that it does not know. */
  accept?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: FileButtonProps) {
  function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again, once it is corrected.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class="btn btn--s file">
      <Icon of={Upload} />
      {children}
      <input type="file" accept={accept} onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}
