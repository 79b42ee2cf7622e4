import { useTask } from "../lib/hooks";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toasts";
import type { AdventureDraft } from "../wire.gen";
import { useWriter } from "./context";
import { saveCopy } from "./requests";

export function SaveStatus() {
  const { saver } = useWriter();
  const progress = saver.isSaved ? "Saved" : "Saving…";
  return <p class="save-status small muted">{saver.obstacle.value ? "Not saved" : progress}</p>;
}

/** Says why the server lacks the latest changes, and offers the way on. */
export function SaveNotice() {
  const { saver } = useWriter();
  const obstacle = saver.obstacle.value;
  if (!obstacle) return null;
  return (
    <div class="save-notice warning" role="alert">
      {obstacle.kind === "offline" && (
        <p>Deckhand is not answering. Go on writing: this browser keeps your changes, and saves them when it can.</p>
      )}
      {obstacle.kind === "refused" && (
        <>
          <p>{`${obstacle.message} This browser keeps your changes meanwhile.`}</p>
          <Button size="s" onClick={() => saver.send()}>
            Try again
          </Button>
        </>
      )}
      {obstacle.kind === "conflict" && <Conflict message={obstacle.message} theirs={obstacle.theirs} />}
    </div>
  );
}

/** Whichever version is chosen, the other goes into the library as a copy. */
function Conflict({ message, theirs }: { message: string; theirs: AdventureDraft }) {
  const { draft, saver } = useWriter();
  const run = useTask();
  async function keepThis() {
    await saveCopy(theirs.adventure);
    await saver.overwrite(theirs);
    toast("The other version is in your library, as a copy.");
  }
  async function takeOther() {
    await saveCopy(draft.adventure.value);
    saver.take(theirs);
    toast("The version that was here is in your library, as a copy.");
  }
  return (
    <>
      <p>{`${message} Choose one to go on with. The other is kept as a copy.`}</p>
      <Button size="s" onClick={() => run(keepThis)}>
        Keep this one
      </Button>
      <Button size="s" onClick={() => run(takeOther)}>
        Take the other
      </Button>
    </>
  );
}
