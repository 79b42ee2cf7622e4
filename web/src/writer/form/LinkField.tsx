import { ArrowRight } from "lucide-preact";
import { IconButton } from "../../ui/Icon";
import type { Adventure } from "../../wire.gen";
import { useWriter } from "../context";
import { ONWARD } from "../draft/links";
import { addScene, freeId, sceneName, scenesOf } from "../draft/scenes";
import { Combobox, type Suggestion } from "./Combobox";
import { type FieldProps, Labelled } from "./fields";

const EXCERPT_LENGTH = 80;
const ROOM_DONE: Suggestion = {
  value: ONWARD,
  label: "The room is done",
  hint: "The party goes deeper or turns back.",
};

function destinations(adventure: Adventure): Suggestion[] {
  const scenes = scenesOf(adventure).map((scene) => ({
    value: scene.id,
    label: sceneName(scene),
    hint: scene.text?.slice(0, EXCERPT_LENGTH),
  }));
  return adventure.kind === "delve" ? [ROOM_DONE, ...scenes] : scenes;
}

/** Picks the scene that something leads to, or makes one. `suggested` is the title that is offered for a new one. */
export function LinkField({ label, of, hint, suggested }: FieldProps<string> & { suggested: string }) {
  const { draft, open } = useWriter();
  const adventure = draft.adventure.value;
  const position = of.value ? scenesOf(adventure).findIndex(({ id }) => id === of.value) : -1;
  const target = scenesOf(adventure)[position];
  const written = of.value === ONWARD ? ROOM_DONE.label : of.value;
  function make(title: string) {
    draft.edit((old) => {
      const id = freeId(old, title);
      return of.placed(addScene(old, { id, title }), id);
    });
  }
  return (
    <Labelled label={label} hint={hint} faults={of.faults}>
      {(control) => (
        <div class="row">
          <Combobox
            control={control}
            shown={target ? sceneName(target) : written}
            placeholder="Pick a scene, or name a new one"
            suggestions={() => destinations(adventure)}
            onPick={(id) => of.set(id)}
            maker={{ label: "New scene", suggested, make }}
          />
          {target && (
            <IconButton raised icon={ArrowRight} label={`Go to ${sceneName(target)}`} onClick={() => open(position)} />
          )}
        </div>
      )}
    </Labelled>
  );
}
