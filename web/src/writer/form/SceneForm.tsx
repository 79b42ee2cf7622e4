import { Copy, Play, Rocket, Trash2 } from "lucide-preact";
import { countOf } from "../../lib/words";
import { PictureField } from "../../picture/PictureField";
import { Button, Pill } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import type { AdventureScene } from "../../wire.gen";
import { useWriter } from "../context";
import { type Binding, bindStory } from "../draft/binding";
import { leadsTo, ONWARD } from "../draft/links";
import {
  addScene,
  deleteScene,
  freeId,
  onlySuccessor,
  renameScene,
  sceneName,
  scenesOf,
  startAt,
} from "../draft/scenes";
import { FaultNotes, isUnreachable } from "../faults";
import { Extras } from "./Extras";
import { type Parsed, ParsedField, TextField } from "./fields";
import { sceneExtras } from "./sceneExtras";
import { WayOn } from "./WayOn";

const MAX_SOURCES_SHOWN = 6;

interface SceneProps {
  scene: AdventureScene;
  position: number;
}

export function SceneForm({ scene, position }: SceneProps) {
  const writer = useWriter();
  const of = bindStory(writer.draft).at("scenes").at(position);
  const [counter] = writer.draft.adventure.value.counters ?? [];
  const counterHint = counter ? ` {${counter.name}} is that counter’s value.` : "";
  return (
    <>
      <header class="row">
        <h2 class="grow" tabIndex={-1}>
          {position === 0 ? "The first scene" : "Scene"}
        </h2>
        <Button size="s" icon={Play} onClick={() => writer.play(scene.id)}>
          Play from here
        </Button>
      </header>
      <Sources id={scene.id} />
      <FaultNotes faults={of.ownFaults.filter(isUnreachable)} />
      <TextField
        label="Title"
        of={of.at("title")}
        placeholder={position === 0 ? "Such as: The toll bridge" : "With none, it goes on from the last scene"}
      />
      <TextField
        label="Text"
        of={of.at("text")}
        rows={5}
        placeholder="What do the heroes see and hear?"
        hint={`{hero} is whoever last acted, and **stars** make words bold.${counterHint}`}
      />
      <PictureField places value={scene.picture} onChange={(name) => of.at("picture").set(name || undefined)} />
      <FaultNotes faults={of.at("picture").faults} />
      <WayOn of={of} scene={scene} />
      <Extras label="Rewards, counters, people and more" extras={sceneExtras(of, writer)} />
      <SceneTools scene={scene} position={position} id={of.at("id")} />
    </>
  );
}

/** The scenes that lead here, as the way back to them. */
function Sources({ id }: { id: string }) {
  const { draft, open } = useWriter();
  const sources = [...scenesOf(draft.adventure.value).entries()].filter(([, scene]) => leadsTo(scene, id));
  if (sources.length === 0) return null;
  return (
    <nav class="pills small muted" aria-label="Scenes that lead here">
      From
      {sources.slice(0, MAX_SOURCES_SHOWN).map(([position, scene]) => (
        <Pill key={position} onClick={() => open(position)}>
          <span class="pill__name">{sceneName(scene)}</span>
        </Pill>
      ))}
      {sources.length > MAX_SOURCES_SHOWN && `and ${sources.length - MAX_SOURCES_SHOWN} more`}
    </nav>
  );
}

function SceneTools({ scene, position, id }: SceneProps & { id: Binding<string> }) {
  const { draft, open } = useWriter();
  const scenes = scenesOf(draft.adventure.value);
  function parseId(text: string): Parsed<string> {
    const value = text.trim();
    const isTaken = value === ONWARD || scenes.some((other, i) => i !== position && other.id === value);
    if (!value) return { problem: "A scene needs an id." };
    return isTaken ? { problem: "That id is taken." } : { value };
  }
  function makeFirst() {
    draft.edit((adventure) => startAt(adventure, position));
    open(0);
  }
  function duplicate() {
    draft.edit((adventure) => addScene(adventure, { ...scene, id: freeId(adventure, scene.id) }));
    open(scenes.length);
    toast("This is the copy. Nothing leads to it yet.");
  }
  function remove() {
    const sources = scenes.filter((other) => other !== scene && leadsTo(other, scene.id));
    const successor = scenes.find((other) => other.id === onlySuccessor(scene));
    draft.edit((adventure) => deleteScene(adventure, position));
    open(
      Math.max(
        scenesOf(draft.adventure.value).findIndex((other) => other.id === sources[0]?.id),
        0,
      ),
    );
    if (sources.length === 0) toast(`Deleted ${sceneName(scene)}. Undo brings it back.`);
    else if (successor) toast(`Deleted ${sceneName(scene)}. What led to it now leads to ${sceneName(successor)}.`);
    else toast(`Deleted ${sceneName(scene)}. Choose a new link in ${countOf(sources.length, "scene")}, or undo.`);
  }
  return (
    <details class="scene-tools" open={id.faults.length > 0 || undefined}>
      <summary>Delete, copy or change its id</summary>
      <div class="pills">
        <Button size="s" icon={Trash2} disabled={scenes.length === 1} onClick={remove}>
          Delete scene
        </Button>
        <Button size="s" icon={Copy} onClick={duplicate}>
          Copy scene
        </Button>
        <Button size="s" icon={Rocket} disabled={position === 0} onClick={makeFirst}>
          Start the story here
        </Button>
      </div>
      <ParsedField
        label="Id"
        of={id}
        hint="What the file calls this scene. Links follow when you change it."
        parse={parseId}
        format={String}
        onValue={(value) => draft.edit((adventure) => renameScene(adventure, position, value), String(id.path))}
      />
    </details>
  );
}
