import { Download, Pencil, Play, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Pills } from "../../ui/Controls";
import { IconButton } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import type { Page } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { foeLabel } from "../gm/foes";
import { useTurn } from "../play/turn";
import { PageDialog } from "./PageDialog";
import { loadDraft, orphanedDrafts } from "./pageDrafts";
import { saveNotes } from "./saveNotes";
import { usePages } from "./usePages";

const KINDS = [
  { value: "scene", label: "Scenes and encounters", hint: "Hidden until you put one into play." },
  { value: "handout", label: "Handouts", hint: "Hidden until you share one." },
  { value: "note", label: "Private notes", hint: "Nobody else at the table can read these, and they stay with you." },
];

/** The GM's scenes, handouts and notes; for a player, the handouts shared and their own notes. */
export function BinderDialog({ kind: first }: { kind?: string }) {
  const table = useTable();
  const { tab } = useTurn();
  const { gm } = table.seat;
  const kinds = KINDS.filter(({ value }) => gm || value === "handout" || (value === "note" && !table.seat.display));
  const [kind, setKind] = useState(first ?? kinds[0]?.value ?? "");
  const all = usePages();
  const pages = all?.filter((page) => page.kind === kind);
  const orphaned = all ? orphanedDrafts(table.room, all).filter((page) => page.kind === kind) : [];
  const writable = gm || kind === "note";
  const blank: Page = { kind, title: "", character: gm ? undefined : tab };
  function edit(page: Page) {
    const reopen = () => table.openDialog(<BinderDialog kind={page.kind} />);
    table.openDialog(<PageDialog page={page} onDone={reopen} />);
  }
  return (
    <TableDialog title={gm ? "Your binder" : "Handouts and notes"} shape="wide">
      <Pills
        label="Kind"
        choices={gm ? kinds : kinds.map(({ value, label }) => ({ value, label }))}
        chosen={[kind]}
        onPick={setKind}
      />
      {pages?.length === 0 && orphaned.length === 0 && <p class="muted">Nothing here yet.</p>}
      <ul>
        {pages?.map((page) => (
          <li key={page.id} class="binder-page">
            <details class="grow" open={!writable && page === pages.at(-1)}>
              <summary>
                <b dir="auto">{page.title}</b> <PageStatus page={page} />{" "}
                {writable && loadDraft(table.room, page) && <span class="tag">Unsaved changes</span>}
                {page.foes && <small>{listOf(page.foes.map(foeLabel))}</small>}
              </summary>
              <Prose body={page.body} />
              {page.notes && (
                <p class="story__notes" dir="auto">
                  {page.notes}
                </p>
              )}
            </details>
            {gm && <RevealButton page={page} />}
            {writable && <IconButton icon={Pencil} label={`Edit ${page.title}`} onClick={() => edit(page)} />}
          </li>
        ))}
        {orphaned.map((page) => (
          <li key={page.id} class="binder-page">
            <p class="grow">
              <b dir="auto">{page.title}</b>
              <small>Deleted on another device. Your unsaved changes are still here.</small>
            </p>
            <IconButton icon={Pencil} label={`Edit ${page.title}`} onClick={() => edit(page)} />
          </li>
        ))}
      </ul>
      {kind === "note" && !!pages?.length && (
        <div class="row">
          <p class="grow small muted">
            {table.seat.owner
              ? "Your export of the table holds these, and nobody else’s."
              : "The owner’s export of the table leaves these out."}
          </p>
          <Button size="s" icon={Download} onClick={() => saveNotes(table.room.settings.name, pages)}>
            Save my notes
          </Button>
        </div>
      )}
      {writable && (
        <div class="form__foot">
          <Button primary icon={Plus} onClick={() => edit(blank)}>
            New {kind}
          </Button>
        </div>
      )}
    </TableDialog>
  );
}

function PageStatus({ page }: { page: Page }) {
  const { room, seat } = useTable();
  if (!seat.gm || page.kind === "note") return null;
  if (page.id === room.scene) return <span class="tag tag--gold">In play</span>;
  if (page.shared) return <span class="tag tag--good">Shared</span>;
  return <span class="tag">{page.played ? "Played" : "Hidden"}</span>;
}

/** The button that shows a scene or handout to the players, or hides it again. */
function RevealButton({ page }: { page: Page }) {
  const table = useTable();
  const setScene = (ref?: string) => table.actAndClose({ type: "stage", ref });
  if (page.kind === "note") return null;
  if (page.kind === "handout") {
    return (
      <Button
        size="s"
        onClick={() => table.act({ type: "write", page: { ...page, body: undefined, shared: !page.shared } })}
      >
        {page.shared ? "Hide" : "Share"}
      </Button>
    );
  }
  return page.id === table.room.scene ? (
    <Button size="s" onClick={() => setScene()}>
      End scene
    </Button>
  ) : (
    <Button size="s" icon={Play} onClick={() => setScene(page.id)}>
      Put into play
    </Button>
  );
}
