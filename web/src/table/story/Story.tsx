import { ChevronDown, Feather } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../art";
import { wide } from "../../lib/prefs";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { Words } from "../../ui/Words";
import type { Entry } from "../../wire.gen";
import type { Connection } from "../connection";
import { type Table, useTable } from "../context";
import { Clash } from "../felt/Clash";
import { EntryBody } from "../log/EntryBody";
import { PostDialog } from "./PostDialog";
import { usePages } from "./pages";

const MOST_TOLD = 16;

/** Less than this many pixels below the fold is only the margin. */
const SLACK = 20;

/** The posts since the scene began, and among them the results of cards played: of a fight, only the last. */
function toldInScene(all: Entry[]): Entry[] {
  const entries = all.filter(({ undone }) => !undone);
  const start = entries.findLastIndex(({ kind }) => kind === "scene");
  const calm = entries.findLastIndex(({ kind }) => kind === "encounter");
  const isResult = ({ kind, tag }: Entry) => !kind && !!tag;
  const lastBlow = entries.findLastIndex((entry, i) => i < calm && isResult(entry) && (entry.clash || entry.lines));
  return entries
    .filter(
      (entry, i) =>
        i > start &&
        (entry.kind === "post" || entry.kind === "oracle" || (isResult(entry) && (i > calm || i === lastBlow))),
    )
    .slice(-MOST_TOLD);
}

/** Whether the story has the screen: there is one to show, and no fight or turned card needs the room. */
export function storyShows({ view, room, line }: Table): boolean {
  const cardsOut = view.clash?.sides.some(({ terms }) => terms?.some(({ card }) => card?.card));
  const told = !!room.scene || toldInScene(line.entries.value).some(({ kind }) => kind === "post");
  return told && !view.round && (wide.value || !cardsOut);
}

/** The last entry that each seat has been shown. It outlasts a fight, during which the story is off the screen. */
const bookmarks = new WeakMap<Connection, number>();

/** The scene in play, and what has been told since it began. */
export function Story() {
  const table = useTable();
  const scene = usePages()?.find(({ id }) => id === table.room.scene);
  const told = toldInScene(table.line.entries.value);
  const heading = table.line.entries.value.findLast(({ kind, undone }) => kind === "scene" && !undone);
  const latest = told.at(-1)?.seq ?? heading?.seq ?? 0;
  const box = useRef<HTMLElement>(null);
  const [more, setMore] = useState(false);
  function measure() {
    if (box.current) setMore(box.current.scrollHeight - box.current.clientHeight - box.current.scrollTop > SLACK);
  }

  // A new scene is read from its top, and an addition from where the reader had got to.
  useLayoutEffect(() => {
    const read = bookmarks.get(table.line) ?? 0;
    const newScene = read < (heading?.seq ?? 0);
    const unread = read === 0 ? told.length - 1 : told.findIndex(({ seq }) => seq > read);
    const first = box.current?.querySelectorAll<HTMLElement>(".story__entry")[unread];
    if (newScene || first) box.current?.scrollTo(0, first && !newScene ? first.offsetTop - 8 : 0);
    bookmarks.set(table.line, latest);
  }, [latest, heading?.seq]);
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measure);
    if (box.current) resizes.observe(box.current);
    return () => resizes.disconnect();
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="story" aria-label="The story" tabIndex={0} ref={box} onScroll={measure}>
      {!table.room.scene && table.solo && heading && (
        <h2>
          <Words text={heading.head} />
        </h2>
      )}
      {scene && (
        <header>
          <h2 dir="auto">{scene.title}</h2>
          <Prose body={scene.body} />
          {scene.notes && (
            <p class="story__notes">
              For your eyes only: <bdi>{scene.notes}</bdi>
            </p>
          )}
        </header>
      )}
      {told.map((entry) => (
        <Told key={entry.seq} entry={entry} />
      ))}
      {table.roles.length > 0 && table.hasGM && (
        <Button size="s" icon={Feather} onClick={() => table.open(<PostDialog />)}>
          Add to the story
        </Button>
      )}
      <div class="story__more">
        {more && (
          <Button size="s" icon={ChevronDown} onClick={() => box.current?.scrollBy(0, box.current.clientHeight - 60)}>
            Read on
          </Button>
        )}
      </div>
    </section>
  );
}

function Told({ entry }: { entry: Entry }) {
  const post = entry.kind === "post";
  return (
    <div class="story__entry">
      {entry.clash?.duel && <Clash clash={entry.clash} />}
      <div
        class={classes("log-entry", !post && "log-entry--result", post && entry.face === "gm" && "log-entry--narrated")}
      >
        <EntryBody entry={entry} />
      </div>
    </div>
  );
}
