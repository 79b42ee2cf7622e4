import { Archive, Download, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import * as api from "../lib/api";
import { useTask } from "../lib/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Listed } from "../ui/Listed";
import { RenameForm } from "../ui/RenameForm";
import type { Keeping, ShelfTable } from "../wire.gen";

/** What an owner can do with a table from outside it. */
export function KeepDialog({ table, onClose }: { table: ShelfTable; onClose: () => void }) {
  const run = useTask();
  const [deleting, setDeleting] = useState(false);
  const keep = (change: Omit<Keeping, "owner">) => run(() => api.keep(table.id, change).then(onClose));
  const exportIt = () => run(() => api.saveExport(table.id));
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
          <Button go onClick={() => setDeleting(false)}>
            Keep it
          </Button>
          <Button icon={Download} onClick={exportIt}>
            Export it first
          </Button>
          <Button icon={Trash2} onClick={() => keep({ delete: true })}>
            Delete for good
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={<bdi>{table.name}</bdi>} onClose={onClose}>
      <RenameForm name={table.name} onRename={(name) => keep({ name })} />
      <div>
        <Listed
          icon={Download}
          label="Export"
          hint="One file, for safe keeping or another server. It holds hidden cards, so the log says that it was made. It leaves out other people’s private notes and whispers: each player can save their own notes."
          onClick={exportIt}
        />
        <Listed
          icon={Archive}
          label={table.archived ? "Take out of the archive" : "Archive"}
          hint="An archived table is kept whole, out of the way."
          onClick={() => keep({ archived: !table.archived })}
        />
        <Listed icon={Trash2} label="Delete…" onClick={() => setDeleting(true)} />
      </div>
    </Dialog>
  );
}
