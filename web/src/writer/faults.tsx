import { TriangleAlert } from "lucide-preact";
import { capitalize } from "../lab/format";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ListItem } from "../ui/ListItem";
import type { AdventureFault } from "../wire.gen";
import { useWriter } from "./context";
import { positionOf } from "./draft/draft";
import { sceneName, scenesOf } from "./draft/scenes";

const UNREACHABLE = /^scene .* is unreachable/;

/** Whether a fault of a scene is about the way to it, where the others are about the way on. */
export const isUnreachable = ({ text }: AdventureFault): boolean => UNREACHABLE.test(text);

/** The server words a fault for someone who is looking at the file. These are the ones that name its keys. */
const WORDING: [RegExp, string][] = [
  [/^dead end: scene .* needs one of/, "This scene leads nowhere yet."],
  [/^dead end: ".*" must name a scene/, "Pick the scene that this leads to, or make one."],
  [/^scene .* must have only one of/, "A scene leads on in only one way. Choose which."],
  [UNREACHABLE, "No path from the start leads to this scene."],
  [/^a party of 1 would meet no foes/, "Add a foe that even a lone hero will meet."],
  [/^a delve, and only a delve, has turn-back/, "Pick the scene that follows when the party turns back."],
  [/^dead end for some parties: one choice/, "Leave one choice that has no condition and can be taken again."],
];

function wording({ text }: AdventureFault): string {
  const reworded = WORDING.find(([pattern]) => pattern.test(text));
  return reworded?.[1] ?? capitalize(text).replace(/[^.?!]$/, "$&.");
}

/** Faults beside the field that they belong to. */
export function FaultNotes({ faults, id }: { faults: AdventureFault[]; id?: string }) {
  if (faults.length === 0) return null;
  return (
    <div id={id} class="fault-notes">
      {[...new Set(faults.map(wording))].map((text) => (
        <p key={text}>
          <Icon of={TriangleAlert} />
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}

export function FaultsDialog({ onClose }: { onClose: () => void }) {
  const { draft, open } = useWriter();
  const scenes = scenesOf(draft.adventure.value);
  return (
    <Dialog title="Still to fix" onClose={onClose}>
      <p class="small muted">A draft is saved with its faults, and you can play it as far as the first.</p>
      <div>
        {draft.faults.value.map((fault, i) => {
          const scene = scenes[positionOf(fault)];
          function show() {
            onClose();
            open(positionOf(fault));
          }
          return (
            <ListItem key={i} label={scene ? sceneName(scene) : "The story"} hint={wording(fault)} onClick={show} />
          );
        })}
      </div>
    </Dialog>
  );
}
