import { Feather } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { Words } from "../../ui/Words";
import type { Entry } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { EntryBody } from "../log/EntryBody";
import { PostDialog } from "./PostDialog";
import { usePages } from "./pages";

const MOST_POSTS = 12;

function postsOfScene(entries: Entry[]): Entry[] {
  const start = entries.findLastIndex(({ kind }) => kind === "scene");
  return entries
    .slice(start + 1)
    .filter(({ kind, undone }) => kind === "post" && !undone)
    .slice(-MOST_POSTS);
}

/** Whether the story has the screen: there is one to show, and no cards need the room. */
export const storyShows = ({ view, room, line }: Table): boolean =>
  !view.round && !view.clash && (!!room.scene || postsOfScene(line.entries.value).length > 0);

/** The scene in play, and what has been told since it began. */
export function Story() {
  const table = useTable();
  const scene = usePages()?.find(({ id }) => id === table.room.scene);
  const posts = postsOfScene(table.line.entries.value);
  const heading = table.line.entries.value.findLast(({ kind, undone }) => kind === "scene" && !undone);
  const box = useRef<HTMLElement>(null);
  const latest = posts.at(-1)?.seq;
  useLayoutEffect(() => {
    const post = box.current?.querySelector<HTMLElement>(".entry:last-of-type");
    box.current?.scrollTo(0, post ? post.offsetTop - 60 : 0);
  }, [latest, scene?.id]);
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
        <div key={post.seq} class="entry entry--post">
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
