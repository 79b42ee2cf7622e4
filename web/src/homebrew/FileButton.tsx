import { Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

interface FileButtonProps {
  onFile: (file: File) => void;
  children: ComponentChildren;
}

/** It takes any file, since an iPhone greys out those with a listed extension that it does not know. */
export function FileButton({ onFile, children }: FileButtonProps) {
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
      <input type="file" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}
