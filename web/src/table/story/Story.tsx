import { Feather } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../art";
import { wide } from "../../lib/prefs";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { Words } from "../../ui/Words";
import type { Entry } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { EntryBody } from "../log/EntryBody";
import { PostDialog } from "./PostDialog";
import { usePages } from "./pages";

const MOST_TOLD = 16;

/** The posts since the scene began, and among them the results of cards played: of a fight, only its turning points. */
function toldInScene(all: Entry[]): Entry[] {
  const entries = all.filter(({ undone }) => !undone);
  const start = entries.findLastIndex(({ kind }) => kind === "scene");
  const calm = entries.findLastIndex(({ kind }) => kind === "encounter");
  return entries
    .filter(
      ({ kind, tag, notable }, i) =>
        i > start && (kind === "post" || kind === "oracle" || (!kind && tag && (i > calm || notable))),
    )
    .slice(-MOST_TOLD);
}

/** Whether the story has the screen: there is one to show, and no fight or turned card needs the room. */
export function storyShows({ view, room, line }: Table): boolean {
  const cardsOut = view.clash?.sides.some(({ terms }) => terms?.some(({ card }) => card?.card));
  const told = !!room.scene || toldInScene(line.entries.value).some(({ kind }) => kind === "post");
  return told && !view.round && (wide.value || !cardsOut);
}

/** The scene in play, and what has been told since it began. */
export function Story() {
  const table = useTable();
  const scene = usePages()?.find(({ id }) => id === table.room.scene);
  const posts = toldInScene(table.line.entries.value);
  const heading = table.line.entries.value.findLast(({ kind, undone }) => kind === "scene" && !undone);
  const box = useRef<HTMLElement>(null);
  const latest = posts.at(-1)?.seq;
  // A new scene is read from its top, and an addition from where the reader had got to.
  const read = useRef({ scene: heading?.seq, entry: heading && table.solo ? heading.seq : posts.at(-2)?.seq });
  useLayoutEffect(() => {
    const sameScene = read.current.scene === heading?.seq;
    const unread = posts.findIndex(({ seq }) => seq > (read.current.entry ?? 0));
    const first =
      sameScene && (unread > 0 || scene) ? box.current?.querySelectorAll<HTMLElement>(".entry")[unread] : undefined;
    if (first || !sameScene) box.current?.scrollTo(0, first ? first.offsetTop - 8 : 0);
    read.current = { scene: heading?.seq, entry: latest };
  }, [latest, heading?.seq]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="story" aria-label="The story" tabIndex={0} ref={box}>
      {!table.room.scene && table.solo && heading && (
        <h2>
          <Words text={heading.head} />
        </h2>
      )}
      {scene && (
        <header>
          <h2>{scene.title}</h2>
          <Prose body={scene.body} />
          {scene.notes && <p class="story__notes">For your eyes only: {scene.notes}</p>}
        </header>
      )}
      {posts.map((post) => (
        <div
          key={post.seq}
          class={classes(
            post.kind === "post" ? "entry entry--post" : "entry entry--result",
            post.kind === "post" && post.face === "gm" && "entry--narrated",
          )}
        >
          <EntryBody entry={post} />
        </div>
      ))}
      {table.roles.length > 0 && table.hasGM && (
        <Button size="s" icon={Feather} onClick={() => table.open(<PostDialog />)}>
          Add to the story
        </Button>
      )}
    </section>
  );
}
