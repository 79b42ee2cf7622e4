import { BookOpen, PencilLine } from "lucide-preact";
import { type OwnPack, ownLibrary } from "../homebrew/library";
import * as api from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { navigate } from "../lib/route";
import { ListItem } from "../ui/ListItem";

/** The stories in this browser's library for a game. A draft with faults leads to the editor. */
export function OwnAdventures({ game, deck }: { game: string; deck?: string }) {
  const { value: library, error } = useLoad(ownLibrary, []);
  const run = useTask();
  const stories = library?.adventures.filter((one) => one.game === game && one.adventure?.kind !== "oracle") ?? [];
  const play = ({ key }: OwnPack) =>
    run(async () => {
      const table = await api.newTable({ game, owner: key.owner, adventure: key.id, flow: "auto", deck });
      navigate(`t/${table}`);
    });
  if (error) return <p class="warning">{error}</p>;
  if (stories.length === 0) return null;
  return (
    <section aria-label="Your adventures">
      <h3>Your adventures</h3>
      {stories.map((story) =>
        story.adventure?.faults ? (
          <ListItem
            key={story.id}
            icon={PencilLine}
            label={story.name}
            hint="A draft. Finish it in the editor, and Deckhand can run it."
            onClick={() => navigate(`write/${game}/${story.id}`)}
          />
        ) : (
          <ListItem key={story.id} icon={BookOpen} label={story.name} hint={story.about} onClick={() => play(story)} />
        ),
      )}
    </section>
  );
}
