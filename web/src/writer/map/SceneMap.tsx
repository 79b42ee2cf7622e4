import type { Point } from "@dagrejs/dagre";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { classNames } from "../../art";
import { Picture } from "../../picture/Picture";
import { IconButton } from "../../ui/Icon";
import type { AdventureReport } from "../../wire.gen";
import { useWriter } from "../context";
import { WHOLE_STORY } from "../draft/draft";
import { scenesOf } from "../draft/scenes";
import { BOX, type Line, layOut, neighbour, shapeOf } from "./layout";
import { faultCounts, figuresIn, SceneSummary, type SceneSummaryProps } from "./SceneSummary";
import { useViewport } from "./useViewport";

/** Above this many scenes, the boxes go without their pictures. */
const MAX_ILLUSTRATED = 120;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const boxStyle = ({ x, y }: Point) => ({
  left: `${x - BOX.width / 2}px`,
  top: `${y - BOX.height / 2}px`,
  width: `${BOX.width}px`,
  height: `${BOX.height}px`,
});

export function SceneMap({ report }: { report?: AdventureReport }) {
  const { draft, open } = useWriter();
  const scenes = scenesOf(draft.adventure.value);
  const chosen = draft.chosen.value;
  const shape = shapeOf(draft.adventure.value);
  const layout = useMemo(() => layOut(shape), [JSON.stringify(shape)]);
  const lines = useMemo(() => <Lines lines={layout.lines} chosen={chosen} />, [layout, chosen]);
  const figuresOf = useMemo(() => figuresIn(report), [report]);
  const { sheet, fit, reveal, zoomIn, zoomOut } = useViewport(layout, layout.centres[Math.max(chosen, 0)]);
  const faults = faultCounts(draft);
  const flip = layout.centres[scenes.length];

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.key];
    if (direction) move(event.target, direction);
    else if (event.key === "+" || event.key === "=") zoomIn();
    else if (event.key === "-") zoomOut();
    else if (event.key === "0") fit();
    else return;
    event.preventDefault();
  }
  function move(from: EventTarget | null, direction: Point) {
    const boxes = [...(sheet.current?.querySelectorAll("button") ?? [])];
    const next = neighbour(layout.centres, boxes.indexOf(from as HTMLButtonElement), direction) ?? -1;
    const centre = layout.centres[next];
    if (!centre) return;
    boxes[next]?.focus({ preventScroll: true });
    reveal(centre);
  }
  return (
    <div class="scene-map">
      <div class="scene-map__frame">
        <div ref={sheet} class="scene-map__sheet" role="toolbar" aria-label="Map of scenes" onKeyDown={onKeyDown}>
          {lines}
          {scenes.map((scene, position) => (
            <SceneBox
              key={position}
              scene={scene}
              position={position}
              centre={layout.centres[position] ?? { x: 0, y: 0 }}
              chosen={chosen}
              isFirst={position === 0}
              hasPicture={scenes.length <= MAX_ILLUSTRATED}
              faults={faults.get(position) ?? 0}
              figures={figuresOf(scene)}
            />
          ))}
          {flip && (
            <button
              type="button"
              class="scene-box scene-box--flip panzoom-exclude"
              style={boxStyle(flip)}
              tabIndex={-1}
              onClick={() => open(WHOLE_STORY)}
            >
              A card picks the next room
            </button>
          )}
        </div>
      </div>
      <p class="scene-map__key tiny">A dashed line follows a failure or a loss.</p>
      <div class="scene-map__zoom">
        <IconButton raised icon={ZoomIn} label="Zoom in" onClick={zoomIn} />
        <IconButton raised icon={ZoomOut} label="Zoom out" onClick={zoomOut} />
        <IconButton raised icon={Maximize} label="Show the whole map" onClick={fit} />
      </div>
    </div>
  );
}

interface SceneBoxProps extends SceneSummaryProps {
  position: number;
  centre: Point;
  chosen: number;
  hasPicture: boolean;
}

/** A box is drawn again only when something in it has changed. */
function SceneBox({ position, centre, chosen, hasPicture, ...summary }: SceneBoxProps) {
  const { open } = useWriter();
  const { scene, faults, figures } = summary;
  const isChosen = position === chosen;
  const isTabStop = position === Math.max(chosen, 0);
  return useMemo(
    () => (
      <button
        type="button"
        class={classNames(
          "scene-box panzoom-exclude",
          scene.ending && "scene-box--ending",
          figures && "scene-box--simulated",
          !!figures?.died && "scene-box--deadly",
        )}
        style={{ ...boxStyle(centre), "--reach": figures?.reached ?? 0 }}
        aria-pressed={isChosen}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => open(position)}
      >
        {hasPicture && scene.picture && <Picture name={scene.picture} />}
        <SceneSummary {...summary} />
      </button>
    ),
    [scene, centre, isChosen, isTabStop, hasPicture, faults, figures],
  );
}

function Lines({ lines, chosen }: { lines: Line[]; chosen: number }) {
  return (
    <svg class="scene-map__lines" aria-hidden="true">
      <marker
        id="arrowhead"
        viewBox="0 0 10 10"
        refX="9"
        refY="5"
        markerWidth="11"
        markerHeight="11"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10z" />
      </marker>
      {lines.map(({ from, to, path, setback, isDirect }) => (
        <path
          key={`${from} ${to}`}
          d={path}
          marker-end="url(#arrowhead)"
          class={classNames(
            "map-line",
            setback && "map-line--setback",
            isDirect && "map-line--direct",
            (from === chosen || to === chosen) && "map-line--chosen",
          )}
        />
      ))}
    </svg>
  );
}
