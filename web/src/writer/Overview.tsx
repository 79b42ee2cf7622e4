import { BookOpen, FlaskConical, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { isWideScreen } from "../lib/screen";
import { Button } from "../ui/Button";
import type { AdventureReport } from "../wire.gen";
import { useWriter } from "./context";
import { WHOLE_STORY } from "./draft/draft";
import { addScene, freeId, scenesOf } from "./draft/scenes";
import { SceneList } from "./map/SceneList";
import { SceneMap } from "./map/SceneMap";
import { Simulator } from "./Simulator";

/** A longer story is shown only as a list, since laying it out would hold up the page. */
const MAX_MAPPED = 500;

/** All the scenes, as a map or a list, with the simulator's figures. */
export function Overview({ hidden }: { hidden: boolean }) {
  const { draft, open } = useWriter();
  const [wantsList, setWantsList] = useState(false);
  const [simulation, setSimulation] = useState<{ report?: AdventureReport }>();
  const count = scenesOf(draft.adventure.value).length;
  const mayMap = isWideScreen.value && count > 0 && count <= MAX_MAPPED;
  const View = mayMap && !wantsList ? SceneMap : SceneList;
  function add() {
    draft.edit((adventure) => addScene(adventure, { id: freeId(adventure, "scene") }));
    open(count);
  }
  return (
    <section class="writer__overview table-surface" aria-label="All scenes" hidden={hidden}>
      <div class="writer__tools">
        <Button size="s" icon={Plus} onClick={add}>
          New scene
        </Button>
        <Button size="s" icon={BookOpen} title="Its counters, items and details" onClick={() => open(WHOLE_STORY)}>
          Story
        </Button>
        <Button size="s" icon={FlaskConical} onClick={() => setSimulation(simulation ? undefined : {})}>
          Simulate
        </Button>
        {mayMap && (
          <div class="tab-links">
            <button type="button" aria-pressed={!wantsList} onClick={() => setWantsList(false)}>
              Map
            </button>
            <button type="button" aria-pressed={wantsList} onClick={() => setWantsList(true)}>
              List
            </button>
          </div>
        )}
      </div>
      {!hidden && <View report={simulation?.report} />}
      {simulation && (
        <Simulator
          report={simulation.report}
          onReport={(report) => setSimulation({ report })}
          onClose={() => setSimulation(undefined)}
        />
      )}
    </section>
  );
}
