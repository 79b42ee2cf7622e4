import { ArrowLeft, Play, Redo2, Share2, TriangleAlert, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useWriter } from "./context";
import { bindStory } from "./draft/binding";
import { scenesOf } from "./draft/scenes";
import { FaultsDialog } from "./faults";
import { SaveStatus } from "./SaveNotice";
import { ShareDialog } from "./ShareDialog";

/** The bar at the top of the editor. On a phone, `onScenes` leads from a form back to the list. */
export function EditorBar({ onScenes }: { onScenes?: () => void }) {
  const { draft, play } = useWriter();
  const [dialog, setDialog] = useState<"faults" | "share">();
  const adventure = draft.adventure.value;
  const [first] = scenesOf(adventure);
  const faults = draft.faults.value.length;
  const close = () => setDialog(undefined);
  return (
    <header class="writer__bar">
      <div class="writer__name">
        {onScenes ? (
          <Button size="s" icon={ArrowLeft} onClick={onScenes}>
            Scenes
          </Button>
        ) : (
          <a
            class="btn btn--quiet btn--icon"
            href={`#/write/${adventure.system}`}
            aria-label="Your adventures"
            title="Your adventures"
          >
            <Icon of={ArrowLeft} />
          </a>
        )}
        <h1 class="sr-only">Write an adventure</h1>
        <input
          class="field display"
          aria-label="The adventure’s name"
          autocomplete="off"
          value={adventure.name}
          onInput={(event) => bindStory(draft).at("name").type(event.currentTarget.value)}
        />
        <SaveStatus />
      </div>
      <div class="writer__actions">
        <Button
          size="s"
          quiet
          icon={Undo2}
          title="Undo"
          disabled={draft.past.value.length === 0}
          onClick={() => draft.undo()}
        >
          <span class="sr-only">Undo</span>
        </Button>
        <Button
          size="s"
          quiet
          icon={Redo2}
          title="Redo"
          disabled={draft.future.value.length === 0}
          onClick={() => draft.redo()}
        >
          <span class="sr-only">Redo</span>
        </Button>
        <span class="grow" />
        {faults > 0 && (
          <Button size="s" icon={TriangleAlert} onClick={() => setDialog("faults")}>
            <span>
              {faults}
              <span class="writer__long"> to fix</span>
            </span>
          </Button>
        )}
        <Button size="s" icon={Share2} onClick={() => setDialog("share")}>
          <span class="writer__long">Share</span>
        </Button>
        {first && (
          <Button size="s" primary icon={Play} onClick={() => play(first.id)}>
            Play
          </Button>
        )}
      </div>
      {dialog === "faults" && <FaultsDialog onClose={close} />}
      {dialog === "share" && <ShareDialog onClose={close} />}
    </header>
  );
}
