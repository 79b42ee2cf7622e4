import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad, useTask } from "../lib/hooks";
import { SureButton } from "../ui/Button";
import { toast } from "../ui/Toasts";
import type { Design } from "../wire.gen";
import { LastChange } from "./Changes";
import { Editor, type Frame } from "./Editor";
import { useArrivals } from "./hooks";
import { ImportDialog } from "./ImportDialog";
import { ask, change, isPackFile, libraryOf, type OwnChange, type Place, undoChange } from "./library";
import { Racks } from "./Racks";

interface BenchProps {
  frame: Frame;
  place: Place;
  /** Changes whenever the pack does. */
  stamp?: string;
  /** Wraps every change to the pack, for what must come before and after it. */
  around: (save: () => Promise<unknown>) => Promise<unknown>;
  /** Set where undo may remove the pack. A table goes on needing its own. */
  removable?: boolean;
  /** Takes a YAML file that was dropped. */
  onPackFile: (file: File) => void;
  /** Sets the lists in their screen, which is told when a dialog is open over it. */
  children: (racks: ComponentChildren, covered: boolean) => ComponentChildren;
}

/** The work on one pack: its lists, their editors and their import. */
export function Bench({ frame, place, stamp, around, removable, onPackFile, children }: BenchProps) {
  const run = useTask();
  const { value, error } = useLoad(() => ask(place, "racks", {}), [place.key.id, stamp]);
  const library = useLoad(() => libraryOf(place.key.owner), [place.key.id, stamp]).value;
  const [kind, setKind] = useState("");
  const [editing, setEditing] = useState<Design>();
  const [importing, setImporting] = useState<{ file?: File }>();
  const take = (file: File) => (isPackFile(file) ? onPackFile(file) : setImporting({ file }));
  const dragging = useArrivals(editing ? undefined : take);

  const racks = value?.racks ?? [];
  const sheets = racks.filter(({ columns }) => columns);
  const among = importing ? sheets : racks;
  const rack = among.find(({ form }) => form.kind === kind) ?? among[0];
  if (!rack) return <>{children(<p class={error ? "warning" : "muted"}>{error ?? "Shuffling…"}</p>, false)}</>;
  const { form } = rack;

  function close() {
    setEditing(undefined);
    setImporting(undefined);
  }
  async function saving(save: () => Promise<unknown>, news: string) {
    await around(save);
    setKind(form.kind);
    close();
    toast(news);
  }
  const drop = (name: string) =>
    run(() => saving(() => change(place, { drop: { kind: form.kind, name } }), `${name} is deleted.`));
  const saved = library?.packs.find(({ id }) => id === place.key.id);
  const last = library?.changes.find(({ pack, next }) => next && pack === saved?.id);
  const undo = (change: OwnChange) => around(() => undoChange(change));
  const lists = (
    <div class={dragging ? "dragging" : undefined}>
      {last && (removable || !last.made) && <LastChange change={last} undo={undo} />}
      <Racks
        place={place}
        racks={racks}
        rack={rack}
        onKind={setKind}
        onOpen={setEditing}
        onImport={() => setImporting({})}
      />
    </div>
  );
  return (
    <>
      {children(lists, !!(editing || importing))}
      {editing && (
        <Editor
          frame={frame}
          title={editing.was ?? `New ${form.noun}`}
          place={place}
          form={form}
          initial={editing}
          button={`Save ${form.noun}`}
          onSave={(put) => saving(() => change(place, { put }), `${put.values?.name ?? form.title} is saved.`)}
          onClose={close}
        >
          {editing.was && (
            <SureButton sure="Really delete?" onClick={() => drop(editing.was ?? "")}>
              Delete
            </SureButton>
          )}
        </Editor>
      )}
      {importing && (
        <ImportDialog
          frame={frame}
          place={place}
          racks={sheets}
          rack={rack}
          file={importing.file}
          onKind={setKind}
          onFile={take}
          saving={saving}
          onClose={close}
        />
      )}
    </>
  );
}
