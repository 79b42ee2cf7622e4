import { ChevronDown, Feather } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classNames } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { RichText } from "../../ui/RichText";
import type { Entry } from "../../wire.gen";
import { ComparisonView } from "../board/ComparisonView";
import type { Connection } from "../connection";
import { type Table, useTable } from "../context";
import { EntryBody } from "../log/EntryBody";
import { PostDialog } from "./PostDialog";
import { usePages } from "./usePages";

const MAX_ENTRIES = 16;

/** If less than this many pixels are out of view, they are only the margin. */
const MARGIN_PX = 20;

/** The posts since the scene began, and the results of cards played. Of a fight, only the last result is kept. */
function sceneEntries(all: Entry[]): Entry[] {
  const entries = all.filter(({ undone }) => !undone);
  const start = entries.findLastIndex(({ kind }) => kind === "scene");
  const lastEncounter = entries.findLastIndex(({ kind }) => kind === "encounter");
  const isResult = ({ kind, tag }: Entry) => !kind && !!tag;
  const lastFightResult = entries.findLastIndex(
    (entry, i) => i < lastEncounter && isResult(entry) && (entry.clash || entry.lines),
  );
  const isShown = (entry: Entry, i: number) => {
    if (entry.kind === "post" || entry.kind === "oracle") return true;
    return isResult(entry) && (i > lastEncounter || i === lastFightResult);
  };
  return entries.filter((entry, i) => i > start && isShown(entry, i)).slice(-MAX_ENTRIES);
}

/** Whether the story is on the board: there is one to show, and no fight or revealed card needs the room. */
export function isStoryShown({ view, room, connection }: Table): boolean {
  const cardsOut = view.clash?.sides.some(({ terms }) => terms?.some(({ card }) => card?.card));
  const hasStory = !!room.scene || sceneEntries(connection.entries.value).some(({ kind }) => kind === "post");
  return hasStory && !view.round && (isWideScreen.value || !cardsOut);
}

/** The last entry that each seat has been shown. It outlasts a fight, during which the story is off the screen. */
const lastShown = new WeakMap<Connection, number>();

/** The scene in play, and what has been told since it began. */
export function Story() {
  const table = useTable();
  const scene = usePages()?.find(({ id }) => id === table.room.scene);
  const shown = sceneEntries(table.connection.entries.value);
  const heading = table.connection.entries.value.findLast(({ kind, undone }) => kind === "scene" && !undone);
  const latest = shown.at(-1)?.seq ?? heading?.seq ?? 0;
  const box = useRef<HTMLElement>(null);
  const [more, setMore] = useState(false);
  function measure() {
    if (box.current) setMore(box.current.scrollHeight - box.current.clientHeight - box.current.scrollTop > MARGIN_PX);
  }

  // A new scene is read from its top, and an addition from where the reader had got to.
  useLayoutEffect(() => {
    const read = lastShown.get(table.connection) ?? 0;
    const newScene = read < (heading?.seq ?? 0);
    const unread = read === 0 ? shown.length - 1 : shown.findIndex(({ seq }) => seq > read);
    const first = box.current?.querySelectorAll<HTMLElement>(".story__entry")[unread];
    if (newScene || first) box.current?.scrollTo(0, first && !newScene ? first.offsetTop - 8 : 0);
    lastShown.set(table.connection, latest);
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
          <RichText text={heading.head} />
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
      {shown.map((entry) => (
        <StoryEntry key={entry.seq} entry={entry} />
      ))}
      {table.roles.length > 0 && table.hasGM && (
        <Button size="s" icon={Feather} onClick={() => table.openDialog(<PostDialog />)}>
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

function StoryEntry({ entry }: { entry: Entry }) {
  const post = entry.kind === "post";
  return (
    <div class="story__entry">
      {entry.clash?.duel && <ComparisonView comparison={entry.clash} />}
      <div
        class={classNames(
          "log-entry",
          !post && "log-entry--result",
          post && entry.face === "gm" && "log-entry--narrated",
        )}
      >
        <EntryBody entry={entry} />
      </div>
    </div>
  );
}
