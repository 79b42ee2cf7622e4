import { Pencil, Play, UserCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { classNames, Face } from "../../art";
import { useTask } from "../../lib/hooks";
import { listOf } from "../../lib/words";
import { PictureButton } from "../../picture/PictureButton";
import { Button, Pill } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { Toolbar } from "../../ui/Toolbar";
import type { Page } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { toggleChoice } from "../play/draft";
import { changePage, readPage, usePage } from "../story/usePages";
import { loadDraft } from "./pageDrafts";

interface PageRowProps {
  /** The page without its writing. */
  listed: Page;
  opened: boolean;
  /** Left out for someone who may only read. */
  onEdit?: (page: Page) => void;
  /** Opens the binder again. */
  back: () => void;
}

/** One page of the binder. Its writing is fetched only when it is opened. */
export function PageRow({ listed, opened, onEdit, back }: PageRowProps) {
  const table = useTable();
  const run = useTask();
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? opened;
  async function edit() {
    const page = await readPage(table, listed.id);
    if (page) onEdit?.(page);
  }
  return (
    <li class={classNames("binder-page", listed.continues && "binder-page--continues")}>
      <details class="grow" open={open} onToggle={(event) => setToggled(event.currentTarget.open)}>
        <summary>
          <b dir="auto">{listed.title}</b> <PageStatus page={listed} />{" "}
          {onEdit && loadDraft(table.room, listed) && <span class="tag">Unsaved changes</span>}
          {listed.summary && <small>{listed.summary}</small>}
        </summary>
        {open && <Writing id={listed.id} />}
      </details>
      {table.seat.gm && listed.kind === "scene" && <PlayButton scene={listed} />}
      {table.seat.gm && listed.kind === "handout" && <ShareButtons handout={listed} back={back} />}
      {onEdit && <IconButton icon={Pencil} label={`Edit ${listed.title}`} onClick={() => run(edit)} />}
    </li>
  );
}

function Writing({ id }: { id?: string }) {
  const page = usePage(id);
  if (!page) return null;
  return (
    <>
      {page.picture && <PictureButton name={page.picture} alt={page.title} />}
      <Prose body={page.body} />
      {page.notes && (
        <p class="story__notes" dir="auto">
          {page.notes}
        </p>
      )}
    </>
  );
}

function PageStatus({ page }: { page: Page }) {
  const table = useTable();
  if (!table.seat.gm) return page.to ? <span class="tag tag--gold">Not everyone has this</span> : null;
  if (page.kind === "note") return null;
  if (page.id === table.room.scene) return <span class="tag tag--gold">In play</span>;
  if (!page.shared) return <span class="tag">{page.played ? "Played" : "Hidden"}</span>;
  const readers = page.to?.map((id) => table.character(id).name);
  return <span class="tag tag--good">{readers ? `Only ${listOf(readers)}` : "Shared"}</span>;
}

function PlayButton({ scene }: { scene: Page }) {
  const table = useTable();
  const setScene = (ref?: string) => table.actAndClose({ type: "stage", ref });
  return scene.id === table.room.scene ? (
    <Button size="s" onClick={() => setScene()}>
      End scene
    </Button>
  ) : (
    <Button size="s" icon={Play} onClick={() => setScene(scene.id)}>
      Put into play
    </Button>
  );
}

function ShareButtons({ handout, back }: { handout: Page; back: () => void }) {
  const table = useTable();
  const run = useTask();
  const toggle = () => changePage(table, handout.id, { shared: !handout.shared, to: undefined });
  return (
    <>
      <Button size="s" onClick={() => run(toggle)}>
        {handout.shared ? "Hide" : "Share"}
      </Button>
      <IconButton
        icon={UserCheck}
        label={`Show ${handout.title} to chosen players`}
        onClick={() => table.openDialog(<ReadersDialog handout={handout} back={back} />)}
      />
    </>
  );
}

function ReadersDialog({ handout, back }: { handout: Page; back: () => void }) {
  const table = useTable();
  const run = useTask();
  const offered = table.characters.filter(({ id, foe }) => !foe || !table.seatOf(id)?.gm);
  const [picked, setPicked] = useState(handout.to ?? []);
  const chosen = offered.filter(({ id }) => picked.includes(id));
  async function share() {
    const done = await changePage(table, handout.id, { shared: true, to: chosen.map(({ id }) => id) });
    if (done) back();
  }
  return (
    <TableDialog title={`Who gets ${handout.title}?`} onClose={back}>
      <p class="muted">{offered.length > 0 ? "Nobody else is told that it exists." : "Nobody has joined yet."}</p>
      <Toolbar label="Who gets it" class="pills">
        {offered.map(({ id, name, face }) => (
          <Pill key={id} pressed={picked.includes(id)} onClick={() => setPicked(toggleChoice(picked, id, Infinity))}>
            <Face who={face} />
            <bdi>{name}</bdi>
          </Pill>
        ))}
      </Toolbar>
      <div class="form__foot">
        <Button primary disabled={chosen.length === 0} onClick={() => run(share)}>
          {chosen.length > 0 ? `Show it only to ${listOf(chosen.map(({ name }) => name))}` : "Choose who gets it"}
        </Button>
      </div>
    </TableDialog>
  );
}
