import { Archive, Download, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import * as api from "../lib/api";
import { useTask } from "../lib/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ListItem } from "../ui/ListItem";
import { RenameForm } from "../ui/RenameForm";
import type { ListedTable, ManageRequest } from "../wire.gen";

/** Lets an owner rename, export, archive or delete a table without opening it. */
export function ManageTableDialog({ table, onClose }: { table: ListedTable; onClose: () => void }) {
  const run = useTask();
  const [deleting, setDeleting] = useState(false);
  const manage = (change: Omit<ManageRequest, "owner">) => run(() => api.manageTable(table.id, change).then(onClose));
  const exportTable = () => run(() => api.saveExport(table.id));
  if (deleting) {
    return (
      <Dialog
        title={
          <>
            Delete <bdi>{table.name}</bdi>?
          </>
        }
        onClose={onClose}
      >
        <p class="warning">Its heroes, log and notes go for good, for everyone.</p>
        <p>
          An export leaves out other people’s private notes and whispers. Before you delete the table, ask each player
          to open <b>Handouts and notes</b> and press <b>Save my notes</b>, under <b>Private notes</b>.
        </p>
        <div class="pills">
          <Button primary onClick={() => setDeleting(false)}>
            Keep it
          </Button>
          <Button icon={Download} onClick={exportTable}>
            Export it first
          </Button>
          <Button icon={Trash2} onClick={() => manage({ delete: true })}>
            Delete for good
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={<bdi>{table.name}</bdi>} onClose={onClose}>
      <RenameForm name={table.name} onRename={(name) => manage({ name })} />
      <div>
        <ListItem
          icon={Download}
          label="Export"
          hint="One file, for safe keeping or another server. It holds hidden cards, so the log says that it was made. It leaves out other people’s private notes and whispers: each player can save their own notes."
          onClick={exportTable}
        />
        <ListItem
          icon={Archive}
          label={table.archived ? "Take out of the archive" : "Archive"}
          hint="An archived table is kept whole, out of the way."
          onClick={() => manage({ archived: !table.archived })}
        />
        <ListItem icon={Trash2} label="Delete…" onClick={() => setDeleting(true)} />
      </div>
    </Dialog>
  );
}
