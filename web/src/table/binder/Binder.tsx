import { BookOpen, Bot, ChevronLeft, ChevronRight, Download, Library, Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTask } from "../../lib/hooks";
import { isWideScreen } from "../../lib/screen";
import { Button, ConfirmButton } from "../../ui/Button";
import { Pills } from "../../ui/Controls";
import { IconButton } from "../../ui/Icon";
import type { Page, Reply } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";
import { useTurn } from "../play/turn";
import { readPage, TO_THE_END, useFromPages, usePageList } from "../story/usePages";
import { BringDialog, handToDeckhand } from "./BringDialog";
import { KeepDialog } from "./KeepDialog";
import { PageDialog } from "./PageDialog";
import { PageRow } from "./PageRow";
import { draftedPages } from "./pageDrafts";
import { saveNotes } from "./saveNotes";

const KINDS = [
  { value: "scene", label: "Scenes", hint: "Hidden until you put one into play." },
  { value: "handout", label: "Handouts", hint: "Hidden until you share one." },
  { value: "note", label: "Private notes", hint: "Nobody else at the table can read these, and they stay with you." },
];

/** Stands for the scenes that belong to no adventure. */
const OWN = "own";
/** How many pages the server lists at once. */
const LISTED = 20;
/** A list of up to this many needs no search. */
const FEW = 8;

/** Where the binder is open. It comes back to this after an edit. */
interface Place {
  kind: string;
  /** The adventure whose scenes are listed. It is the latest brought, until one is picked. */
  of?: string;
  text?: string;
  skip?: number;
}

/** The GM's scenes, handouts and notes; for a player, the handouts shared and their own notes. */
export function Binder(first: Partial<Place>) {
  const table = useTable();
  const { tab } = useTurn();
  const { gm, display } = table.seat;
  const kinds = KINDS.filter(({ value }) => gm || value === "handout" || (value === "note" && !display));
  // A player comes for the latest handout.
  const start = gm ? 0 : TO_THE_END;
  const [place, setPlace] = useState<Place>({ skip: start, ...first, kind: first.kind ?? kinds[0]?.value ?? "" });
  const { kind } = place;
  const brought = usePageList({ kind: "adventure" });
  const adventures = brought?.pages ?? [];
  const adventure = place.of === OWN ? undefined : (adventures.find(({ id }) => id === place.of) ?? adventures.at(-1));
  const of = kind === "scene" ? (adventure?.id ?? OWN) : undefined;
  const writable = gm || kind === "note";
  const reopen = (at: Place) => () => table.openDialog(<Binder {...at} />);
  function add() {
    const blank: Page = { kind, title: "", character: gm ? undefined : tab, of: of && adventure?.id };
    table.openDialog(<PageDialog page={blank} onDone={reopen({ kind, of, skip: TO_THE_END })} />);
  }
  return (
    <TableDialog title={gm ? "Your binder" : "Handouts and notes"} shape="wide">
      <Pills
        label="Kind"
        choices={gm ? kinds : kinds.map(({ value, label }) => ({ value, label }))}
        chosen={[kind]}
        onPick={(picked) => setPlace({ kind: picked, of: place.of, skip: start })}
      />
      {of && adventures.length > 0 && (
        <Pills
          label="Whose scenes"
          choices={[
            { value: OWN, label: "Your own" },
            ...adventures.map(({ id = "", title }) => ({ value: id, label: title })),
          ]}
          chosen={[of]}
          onPick={(picked) => setPlace({ kind, of: picked })}
        />
      )}
      {brought && (
        <PageList
          key={`${kind} ${of}`}
          place={{ ...place, of }}
          adventure={adventure}
          onMove={setPlace}
          reopen={reopen}
        />
      )}
      {writable && (
        <div class="form__foot">
          <Button primary icon={Plus} onClick={add}>
            New {kind}
          </Button>
        </div>
      )}
    </TableDialog>
  );
}

export function FirstScene() {
  const table = useTable();
  return <PageDialog page={{ kind: "scene", title: "" }} onDone={() => table.closeDialog()} />;
}

export function FirstAdventure() {
  const table = useTable();
  return <BringDialog onBrought={() => table.openDialog(<Binder />)} />;
}

/** The unsaved edits of pages that have been deleted. */
async function findOrphans(table: Table): Promise<Page[]> {
  const drafts = draftedPages(table.room);
  const stored = await Promise.all(drafts.map(({ id }) => readPage(table, id)));
  return drafts.filter((_, i) => !stored[i]);
}

interface PageListProps {
  place: Place;
  adventure?: Page;
  onMove: (place: Place) => void;
  reopen: (place: Place) => () => void;
}

function PageList({ place, adventure, onMove, reopen }: PageListProps) {
  const table = useTable();
  const run = useTask();
  const list = usePageList(place);
  const orphans = useFromPages(findOrphans, [])?.filter(({ kind }) => kind === place.kind) ?? [];
  if (!list) return null;
  const { pages = [], total = 0 } = list;
  const writable = table.seat.gm || place.kind === "note";
  const back = reopen(place);
  const edit = (page: Page) => table.openDialog(<PageDialog page={page} onDone={back} />);
  return (
    <>
      {place.kind === "scene" && (
        <AdventureButtons adventure={adventure} hasScenes={total > 0 || !!place.text} back={back} />
      )}
      {(total > FEW || place.text !== undefined) && (
        <input
          class="field"
          type="search"
          dir="auto"
          aria-label="Search the pages"
          placeholder="Search"
          maxLength={200}
          value={place.text ?? ""}
          onInput={(event) => onMove({ ...place, text: event.currentTarget.value, skip: 0 })}
        />
      )}
      {total + orphans.length === 0 && <p class="muted">{place.text ? "No page has that." : "Nothing here yet."}</p>}
      <ul>
        {pages.map((page) => (
          <PageRow
            key={page.id}
            listed={page}
            opened={!writable && page === pages.at(-1)}
            onEdit={writable ? edit : undefined}
            back={back}
          />
        ))}
        {orphans.map((page) => (
          <li key={page.id} class="binder-page">
            <p class="grow">
              <b dir="auto">{page.title}</b>
              <small>Deleted on another device. Your unsaved changes are still here.</small>
            </p>
            <IconButton icon={Pencil} label={`Edit ${page.title}`} onClick={() => edit(page)} />
          </li>
        ))}
      </ul>
      {total > LISTED && <Pager list={list} onSkip={(skip) => onMove({ ...place, skip })} />}
      {place.kind === "note" && total > 0 && (
        <div class="row">
          <p class="grow small muted">
            {table.seat.owner
              ? "Your export of the table holds these, and nobody else’s."
              : "The owner’s export of the table leaves these out."}
          </p>
          <Button size="s" icon={Download} onClick={() => run(() => saveNotes(table))}>
            Save my notes
          </Button>
        </div>
      )}
    </>
  );
}

function Pager({ list, onSkip }: { list: Reply; onSkip: (skip: number) => void }) {
  const { pages = [], skipped = 0, total, more } = list;
  return (
    <nav class="row binder-pager" aria-label="More pages">
      <Button size="s" icon={ChevronLeft} disabled={skipped === 0} onClick={() => onSkip(skipped - LISTED)}>
        Earlier
      </Button>
      <p class="grow small muted" role="status">
        {skipped + 1} to {skipped + pages.length} of {total}
      </p>
      <Button size="s" icon={ChevronRight} disabled={!more} onClick={() => onSkip(skipped + LISTED)}>
        Later
      </Button>
    </nav>
  );
}

/** What can be done with the listed scenes as a whole. */
function AdventureButtons({ adventure, hasScenes, back }: { adventure?: Page; hasScenes: boolean; back: () => void }) {
  const table = useTable();
  if (table.solo === "tryout") return null;
  const buttons = (
    <div class="pills">
      <Button size="s" icon={BookOpen} onClick={() => table.openDialog(<FirstAdventure />)}>
        Bring an adventure
      </Button>
      {hasScenes && (
        <Button
          size="s"
          icon={Library}
          onClick={() => table.openDialog(<KeepDialog adventure={adventure} back={back} />)}
        >
          Save to my library
        </Button>
      )}
      {hasScenes && !table.solo && (
        <Button size="s" icon={Bot} onClick={() => handToDeckhand(table, { type: "run", of: adventure?.id })}>
          Let Deckhand run it
        </Button>
      )}
      {adventure && (
        <ConfirmButton
          question="Really delete its scenes?"
          onClick={() => table.act({ type: "erase", ref: adventure.id })}
        >
          Take it out
        </ConfirmButton>
      )}
    </div>
  );
  if (isWideScreen.value || !hasScenes) return buttons;
  return (
    <details class="binder-more">
      <summary>Library, and letting Deckhand run it</summary>
      {buttons}
    </details>
  );
}
