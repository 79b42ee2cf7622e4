import { useEffect } from "preact/hooks";
import { classNames } from "../../art";
import { useTask } from "../../lib/hooks";
import { SceneWindow } from "../../picture/ScenePicture";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { RichText } from "../../ui/RichText";
import type { Entry } from "../../wire.gen";
import { useTable } from "../context";
import { EntryBody } from "../log/EntryBody";
import { Counters } from "./Counters";
import { SceneTools } from "./SceneTools";
import { sceneHeading } from "./sceneEntries";
import { usePresentScene } from "./usePages";

/** A scene's title, its text, some entries of the log that follow it, and what the GM has prepared. */
export function ScenePage({ entries }: { entries: Entry[] }) {
  const table = useTable();
  const page = usePresentScene();
  const heading = sceneHeading(table.connection.entries.value);
  return (
    <>
      <SceneWindow page={page} />
      {!table.room.scene && table.solo && heading && (
        <h2>
          <RichText text={heading.head} />
        </h2>
      )}
      {!heading && table.solo && <EarlierEntries />}
      <Counters counters={table.view.counters ?? page?.counters} />
      {page?.title && (
        <header>
          <h2 dir="auto">{page.title}</h2>
          <Prose body={page.body} />
        </header>
      )}
      {entries.map((entry) => (
        <SceneEntry key={entry.seq} entry={entry} />
      ))}
      {page && table.seat.gm && <SceneTools scene={page} />}
    </>
  );
}

/** Gets the start of a scene that is older than the loaded log. One's own story has no limit, so there it asks. */
function EarlierEntries() {
  const { connection, solo } = useTable();
  const run = useTask();
  const load = () => run(() => connection.loadEarlier());
  const hasEarlier = connection.hasEarlier.value;
  const isOwnStory = solo === "journal";
  useEffect(() => {
    if (hasEarlier && !isOwnStory) load();
  }, [connection.entries.value[0]?.seq]);
  if (!hasEarlier || !isOwnStory) return null;
  return (
    <Button quiet size="s" onClick={load}>
      Show earlier
    </Button>
  );
}

function SceneEntry({ entry }: { entry: Entry }) {
  const isPost = entry.kind === "post";
  const classes = classNames(
    "story__entry log-entry",
    !isPost && "log-entry--result",
    isPost && entry.face === "gm" && "log-entry--narrated",
  );
  return (
    <div class={classes} data-seq={entry.seq}>
      <EntryBody entry={entry} />
    </div>
  );
}
