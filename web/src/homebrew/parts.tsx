import { Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

export function Faults({ title, lines }: { title: string; lines?: string[] }) {
  if (!lines) return null;
  return (
    <div class="warning problems" role="alert">
      <b>{title}</b>
      <ul>
        {lines.map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

interface FileButtonProps {
  accept: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: FileButtonProps) {
  function read(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again, once it is mended.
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
