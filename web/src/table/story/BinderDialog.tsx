import { Pencil, Play, Plus } from "lucide-preact";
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
import { KINDS, PageDialog } from "./PageDialog";
import { usePages } from "./pages";

/** The GM's scenes, handouts and notes; for a player, the handouts shared and their own notes. */
export function BinderDialog({ kind: first }: { kind?: string }) {
  const table = useTable();
  const { post } = useTurn();
  const { gm } = table.seat;
  const kinds = KINDS.filter(({ value }) => gm || value === "handout" || (value === "note" && post));
  const [kind, setKind] = useState(first ?? kinds[0]?.value ?? "");
  const pages = usePages()?.filter((page) => page.kind === kind);
  const writable = gm || kind === "note";
  const blank: Page = { kind, title: "", character: gm ? undefined : post };
  return (
    <TableDialog title={gm ? "Your binder" : "Handouts and notes"} shape="wide">
      <Pills
        label="Kind"
        choices={gm ? kinds : kinds.map(({ value, label }) => ({ value, label }))}
        chosen={[kind]}
        onPick={setKind}
      />
      {pages?.length === 0 && <p class="muted">Nothing here yet.</p>}
      <ul>
        {pages?.map((page) => (
          <li key={page.id} class="leaf">
            <details class="grow" open={!writable && page === pages.at(-1)}>
              <summary>
                <b>{page.title}</b> <Standing page={page} />
                {page.foes && <small>{listOf(page.foes.map(foeLabel))}</small>}
              </summary>
              <Prose body={page.body} />
              {page.notes && <p class="story__notes">{page.notes}</p>}
            </details>
            {gm && <Reveal page={page} />}
            {writable && (
              <IconButton
                icon={Pencil}
                label={`Edit ${page.title}`}
                onClick={() => table.open(<PageDialog page={page} />)}
              />
            )}
          </li>
        ))}
      </ul>
      {writable && (
        <div class="form__foot">
          <Button go icon={Plus} onClick={() => table.open(<PageDialog page={blank} />)}>
            New {kind}
          </Button>
        </div>
      )}
    </TableDialog>
  );
}

function Standing({ page }: { page: Page }) {
  const { room, seat } = useTable();
  if (!seat.gm || page.kind === "note") return null;
  if (page.id === room.scene) return <span class="tag tag--gold">In play</span>;
  if (page.shared) return <span class="tag tag--good">Shared</span>;
  return <span class="tag">{page.played ? "Played" : "Hidden"}</span>;
}

/** The one click that puts a scene or handout before the players, or takes it away. */
function Reveal({ page }: { page: Page }) {
  const table = useTable();
  const stage = async (ref?: string) => (await table.act({ type: "stage", ref })) && table.open();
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
    <Button size="s" onClick={() => stage()}>
      End scene
    </Button>
  ) : (
    <Button size="s" icon={Play} onClick={() => stage(page.id)}>
      Put into play
    </Button>
  );
}
