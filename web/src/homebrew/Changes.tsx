import { Redo2, Undo2 } from "lucide-preact";
import { useLoad, useTask } from "../lib/hooks";
import { relativeDay } from "../lib/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Toasts";
import { type OwnChange, ownLibrary } from "./library";

type Undo = (change: OwnChange, back?: boolean) => Promise<unknown>;

interface UndoButtonProps {
  change: OwnChange;
  undo: Undo;
  /** Set if its pack has later changes that have not been undone. */
  earlier?: boolean;
}

function UndoButton({ change, undo, earlier }: UndoButtonProps) {
  const run = useTask();
  const redoes = change.undid && !earlier;
  const label = redoes ? "Redo" : "Undo";
  async function act() {
    await undo(change, !change.next);
    if (earlier) toast("The pack is as it was before that change.");
    else toast(redoes ? "That change is back." : `Undone: ${change.text}.`);
  }
  return (
    <Button size="s" icon={redoes ? Redo2 : Undo2} onClick={() => run(act)}>
      {earlier ? "Go back to before" : label}
      <span class="sr-only">: {change.text}</span>
    </Button>
  );
}

/** The change that Undo would take back next. */
export function LastChange({ change, undo }: { change: OwnChange; undo: Undo }) {
  return (
    <div class="last-change">
      <p class="small grow" dir="auto">
        {change.text}
      </p>
      <UndoButton change={change} undo={undo} />
    </div>
  );
}

const timeOf = (at: number): string => new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });

interface ChangesDialogProps {
  /** The latest changes of some packs. Their earlier ones are added when they have come. */
  changes: OwnChange[];
  undo: Undo;
  onClose: () => void;
}

export function ChangesDialog({ changes: latest, undo, onClose }: ChangesDialogProps) {
  const history = useLoad(() => ownLibrary(false), [latest.map(({ id }) => id).join()]).value?.changes;
  const changes = history?.filter(({ pack }) => latest.some((change) => change.pack === pack)) ?? latest;
  const isLatest = (change: OwnChange) => changes.find(({ pack }) => pack === change.pack) === change;
  return (
    <Dialog title="Recent changes" shape="broad" onClose={onClose}>
      <p class="small muted">
        Going back to before a change also takes back that pack’s later ones. It is listed here too, so it can be
        undone.
      </p>
      <ul>
        {changes.map((change) => (
          <li key={change.id} class="list-item list-item--wrap">
            <span class="grow">
              <b dir="auto">{change.text}</b>
              <small>
                <bdi>{change.name}</bdi> · {relativeDay(change.at)}, {timeOf(change.at)}
              </small>
            </span>
            <UndoButton change={change} undo={undo} earlier={!change.next && !isLatest(change)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
