import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad, useTask } from "../lib/hooks";
import { ConfirmButton } from "../ui/Button";
import { toast } from "../ui/Toasts";
import type { Design } from "../wire.gen";
import { LastChange } from "./Changes";
import { EntryEditor, type Frame } from "./EntryEditor";
import { EntryLists } from "./EntryLists";
import { ImportDialog } from "./ImportDialog";
import { LoadStatus } from "./LoadStatus";
import { askPack, changePack, isPackFile, libraryOf, type OwnChange, type PackRef, undoChange } from "./library";
import { type EditorPlace, placeToReturnTo } from "./tryout";
import { useFileDrop } from "./useFileDrop";

interface PackEditorProps {
  frame: Frame;
  pack: PackRef;
  dialog?: EditorPlace["dialog"];
  /** Changes whenever the pack does. */
  stamp?: string;
  /** Wraps every save, so that the screen can do its own work before and after it. */
  wrapSave: (save: () => Promise<unknown>) => Promise<unknown>;
  /** Whether undo may delete the whole pack. That is not offered at a table, which still needs it. */
  removable?: boolean;
  /** Takes a YAML file that was dropped. */
  onPackFile: (file: File) => void;
  /** Lays out the screen round the lists. `covered` is true while a dialog of the editor is open. */
  children: (lists: ComponentChildren, covered: boolean) => ComponentChildren;
}

/** Edits one pack: it lists the entries, and opens the dialogs that edit and import them. */
export function PackEditor(props: PackEditorProps) {
  const { frame, pack, dialog, stamp, wrapSave, removable, onPackFile, children } = props;
  const run = useTask();
  const { value, error } = useLoad(() => askPack(pack, "racks", { brief: true }), [pack.key.id, stamp]);
  const library = useLoad(() => libraryOf(pack.key.owner), [pack.key.id, stamp]).value;
  const [editing, setEditing] = useState<Design | undefined>(() => placeToReturnTo()?.initial);
  const [kind, setKind] = useState(editing?.kind ?? "");
  const [importing, setImporting] = useState<{ file?: File }>();
  const take = (file: File) => (isPackFile(file) ? onPackFile(file) : setImporting({ file }));
  const dragging = useFileDrop(editing ? undefined : take);

  const lists = value?.racks ?? [];
  const importable = lists.filter(({ columns }) => columns);
  const candidates = importing ? importable : lists;
  const list = candidates.find(({ form }) => form.kind === kind) ?? candidates[0];
  if (!list) return <>{children(<LoadStatus error={error} />, false)}</>;
  const { form } = list;

  function close() {
    setEditing(undefined);
    setImporting(undefined);
  }
  async function saveAndClose(save: () => Promise<unknown>, message: string) {
    await wrapSave(save);
    setKind(form.kind);
    close();
    toast(message);
  }
  const deleteEntry = (name: string) =>
    run(() => saveAndClose(() => changePack(pack, { drop: { kind: form.kind, name } }), `${name} is deleted.`));
  const saved = library?.packs.find(({ id }) => id === pack.key.id);
  const last = library?.changes.find(({ pack, next }) => next && pack === saved?.id);
  const undo = (change: OwnChange) => wrapSave(() => undoChange(change));
  const content = (
    <div class={dragging ? "dragging" : undefined}>
      {last && (removable || !last.made) && <LastChange change={last} undo={undo} />}
      <EntryLists
        pack={pack}
        lists={lists}
        list={list}
        onKind={setKind}
        onOpen={setEditing}
        onImport={() => setImporting({})}
      />
    </div>
  );
  return (
    <>
      {children(content, !!(editing || importing))}
      {editing && (
        <EntryEditor
          frame={frame}
          title={editing.was ?? `New ${form.noun}`}
          pack={pack}
          forms={lists.map((one) => one.form)}
          form={form}
          place={{ initial: editing, dialog }}
          initial={editing}
          button={`Save ${form.noun}`}
          onSave={(put) => saveAndClose(() => changePack(pack, { put }), `${put.values?.name ?? form.title} is saved.`)}
          onClose={close}
        >
          {editing.was && (
            <ConfirmButton question="Really delete?" onClick={() => deleteEntry(editing.was ?? "")}>
              Delete
            </ConfirmButton>
          )}
        </EntryEditor>
      )}
      {importing && (
        <ImportDialog
          frame={frame}
          pack={pack}
          lists={importable}
          list={list}
          file={importing.file}
          onKind={setKind}
          onFile={take}
          saveAndClose={saveAndClose}
          onClose={close}
        />
      )}
    </>
  );
}
