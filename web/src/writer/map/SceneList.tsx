import { useMemo, useState } from "preact/hooks";
import { nameKey } from "../../lib/names";
import { Toolbar } from "../../ui/Toolbar";
import type { AdventureReport, AdventureScene } from "../../wire.gen";
import { useWriter } from "../context";
import { linksOf } from "../draft/links";
import { sceneName, scenesOf } from "../draft/scenes";
import { faultCounts, figuresIn, SceneSummary, type SceneSummaryProps } from "./SceneSummary";

/** A scene never changes, since an edit makes a new one, so its words are worked out once. */
const searchable = new WeakMap<AdventureScene, string>();

/** Every text in a value, at any depth. Counters are named by keys, so a key whose value is a number counts too. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (typeof inner === "number" ? [key] : textsIn(inner)));
}

function wordsOf(scene: AdventureScene): string {
  const words = searchable.get(scene) ?? nameKey(textsIn(scene).join(" "));
  searchable.set(scene, words);
  return words;
}

/** The scenes in the file's order, with a search. It stands in for the map on a phone. */
export function SceneList({ report }: { report?: AdventureReport }) {
  const { draft } = useWriter();
  const [sought, setSought] = useState("");
  const figuresOf = useMemo(() => figuresIn(report), [report]);
  const scenes = scenesOf(draft.adventure.value);
  const names = new Map(scenes.map((scene) => [scene.id, sceneName(scene)]));
  const faults = faultCounts(draft);
  const key = nameKey(sought);
  const found = [...scenes.entries()].filter(([, scene]) => !key || wordsOf(scene).includes(key));
  return (
    <div class="scene-list">
      <input
        class="field"
        type="search"
        aria-label="Find a scene"
        placeholder="Find words, a deed or a counter"
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      {found.length === 0 && <p>No scene has those words.</p>}
      <Toolbar label="Scenes" class="scene-list__rows">
        {found.map(([position, scene]) => (
          <SceneRow
            key={position}
            scene={scene}
            position={position}
            isFirst={position === 0}
            isChosen={position === draft.chosen.value}
            leadsTo={[...new Set(linksOf(scene).map(({ to }) => names.get(to) ?? to))].join(" · ")}
            faults={faults.get(position) ?? 0}
            figures={figuresOf(scene)}
          />
        ))}
      </Toolbar>
    </div>
  );
}

interface SceneRowProps extends SceneSummaryProps {
  position: number;
  isChosen: boolean;
  leadsTo: string;
}

function SceneRow({ position, isChosen, leadsTo, ...summary }: SceneRowProps) {
  const { open } = useWriter();
  return useMemo(
    () => (
      <button type="button" class="scene-row" aria-pressed={isChosen} onClick={() => open(position)}>
        <SceneSummary {...summary} />
        {leadsTo && <small class="scene-row__links">{`Leads to ${leadsTo}`}</small>}
      </button>
    ),
    [summary.scene, summary.faults, summary.figures, isChosen, leadsTo],
  );
}
