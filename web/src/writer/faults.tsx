import { TriangleAlert } from "lucide-preact";
import { capitalize } from "../lab/format";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ListItem } from "../ui/ListItem";
import type { AdventureFault } from "../wire.gen";
import { useWriter } from "./context";
import { positionOf } from "./draft/draft";
import { sceneName, scenesOf } from "./draft/scenes";

/** Whether a fault of a scene is about the way to it, where the others are about the way on. */
export const isUnreachable = ({ kind }: AdventureFault): boolean => kind === "unreachable";

/** The server words a fault for someone who is looking at the file. These are the ones that name its keys. */
const WORDING: Record<string, string> = {
  "no-way-on": "This scene leads nowhere yet.",
  "empty-link": "Pick the scene that this leads to, or make one.",
  "several-ways-on": "A scene leads on in only one way. Choose which.",
  unreachable: "No path from the start leads to this scene.",
  "no-foes": "Add a foe that a party of any size will meet, even a lone hero.",
  "no-turn-back": "Pick the scene that follows when the party turns back.",
  "no-open-choice": "Leave one choice that has no condition and can be taken again.",
};

const wording = ({ kind = "", text }: AdventureFault): string =>
  WORDING[kind] ?? capitalize(text).replace(/[^.?!]$/, "$&.");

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
