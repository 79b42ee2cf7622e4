import { Skull, TriangleAlert } from "lucide-preact";
import { formatEstimate } from "../../lab/format";
import { countOf } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import type { AdventureReport, AdventureScene } from "../../wire.gen";
import { type Draft, positionOf } from "../draft/draft";
import { sceneName, waysOf } from "../draft/scenes";
import { WAY_NAMES } from "../ways";

/** What the simulator found at one scene. */
export type Figures = Partial<NonNullable<AdventureReport["scenes"]>[number]>;

/** Gives each scene's figures, or nothing if there has been no simulation. */
export function figuresIn(report?: AdventureReport): (scene: AdventureScene) => Figures | undefined {
  const byScene = new Map(report?.scenes?.map((figures) => [figures.scene, figures]));
  return ({ id }) => byScene.get(id);
}

/** How many faults each scene has, by its position. */
export function faultCounts(draft: Draft): Map<number, number> {
  const counts = new Map<number, number>();
  for (const position of draft.faults.value.map(positionOf)) counts.set(position, (counts.get(position) ?? 0) + 1);
  return counts;
}

export interface SceneSummaryProps {
  scene: AdventureScene;
  isFirst: boolean;
  faults: number;
  figures?: Figures;
}

const EXCERPT_LENGTH = 60;

/** A scene with no title is known by its id and its first words. */
function heading(scene: AdventureScene): string {
  if (scene.title || !scene.text) return sceneName(scene);
  return `${scene.id}: ${scene.text.slice(0, EXCERPT_LENGTH)}`;
}

function wayLabel(scene: AdventureScene): string {
  const [way] = waysOf(scene);
  if (way === "ending") return scene.ending === "lost" ? "Lost" : "Won";
  if (way === "choices") return countOf(scene.choices?.length ?? 0, "choice");
  return way ? WAY_NAMES[way].label : "No way on yet";
}

/** A scene in a few words, for the map and the list. */
export function SceneSummary({ scene, isFirst, faults, figures }: SceneSummaryProps) {
  const [way] = waysOf(scene);
  const { reached = 0, died = 0, stuck = 0 } = figures ?? {};
  return (
    <>
      <span class="scene-summary grow">
        <b class={scene.title ? undefined : "scene-summary__untitled"}>{heading(scene)}</b>
        <small>
          {way && <Icon of={WAY_NAMES[way].icon} />}
          <span class={figures && "sr-only"}>{wayLabel(scene)}</span>
          {figures && <span>{reached > 0 ? `${formatEstimate(reached, 0)} reach` : "Not reached"}</span>}
        </small>
      </span>
      <span class="scene-tags">
        {isFirst && <span class="tag tag--good">Start</span>}
        {died > 0 && (
          <span class="tag tag--harm">
            <Icon of={Skull} />
            {`${formatEstimate(died, 0)} die`}
          </span>
        )}
        {stuck > 0 && <span class="tag tag--harm">{`${formatEstimate(stuck, 0)} stuck`}</span>}
        {faults > 0 && (
          <span class="tag tag--harm">
            <Icon of={TriangleAlert} />
            {faults}
            <span class="sr-only"> to fix</span>
          </span>
        )}
      </span>
      {figures && <span class="scene-reach" style={{ "--reach": reached }} />}
    </>
  );
}
