import { useState } from "preact/hooks";
import { Button } from "./Button";

export function RenameForm({ name, onRename }: { name: string; onRename: (name: string) => unknown }) {
  const [typed, setTyped] = useState(name);
  function submit(event: Event) {
    event.preventDefault();
    onRename(typed);
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        dir="auto"
        class="field"
        aria-label="Table name"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button disabled={typed === name}>Rename</Button>
    </form>
  );
}
