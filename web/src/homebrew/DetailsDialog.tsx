import { useState } from "preact/hooks";
import { useTask } from "../lib/hooks";
import { FieldInput } from "../table/play/FieldInput";
import { Button, ConfirmButton } from "../ui/Button";
import { Toggle } from "../ui/Controls";
import { Dialog } from "../ui/Dialog";
import type { Field, PackDetails } from "../wire.gen";
import { FileButton } from "./FileButton";
import { changePack, deletePack, type PackRef } from "./library";

const FIELDS = [
  { key: "name", kind: "line", label: "Name" },
  { key: "author", kind: "line", label: "Author" },
  { key: "licence", kind: "line", label: "Licence", hint: "What others may do with its file, as in CC BY 4.0." },
  { key: "about", kind: "text", label: "About" },
] as const satisfies Field[];

interface DetailsProps {
  pack: PackRef;
  /** Left out for a pack that is not saved yet. */
  saved?: PackDetails;
  onChanged: () => Promise<unknown>;
  onReplace: (file: File) => void;
  onClose: () => void;
}

export function DetailsDialog({ pack, saved, onChanged, onReplace, onClose }: DetailsProps) {
  const run = useTask();
  const { name = "", author, licence, about, resting } = saved ?? {};
  const [details, setDetails] = useState<PackDetails>({ name, author, licence, about, resting });
  const finish = (task: () => Promise<unknown>) => run(() => task().then(onChanged).then(onClose));
  function submit(event: Event) {
    event.preventDefault();
    void finish(() => changePack(pack, { details }));
  }
  return (
    <Dialog title={saved ? "About this pack" : "New pack"} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        {FIELDS.map((field) => (
          <FieldInput
            key={field.key}
            field={field}
            value={details[field.key] ?? ""}
            onChange={(value) => setDetails({ ...details, [field.key]: value })}
          />
        ))}
        <Toggle
          label="Bring it to my new tables"
          hint="Any table can also take it or put it away, under Menu, Homebrew."
          value={!details.resting}
          onChange={(on) => setDetails({ ...details, resting: !on })}
        />
        {saved && (
          <div class="pills">
            <FileButton onFile={onReplace}>Replace from a file</FileButton>
            <ConfirmButton
              question="Really delete? Tables keep their copies"
              onClick={() => finish(() => deletePack(pack))}
            >
              Delete the pack
            </ConfirmButton>
          </div>
        )}
        <div class="form__foot">
          <Button primary size="big" disabled={!details.name.trim()}>
            {saved ? "Save" : "Make the pack"}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
