import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isPackFile } from "../homebrew/library";
import { useFileDrop } from "../homebrew/useFileDrop";
import { useTask, useTitle } from "../lib/hooks";
import { isWideScreen } from "../lib/screen";
import { useWriter, type Writer, WriterContext } from "./context";
import type { Draft } from "./draft/draft";
import { scenesOf } from "./draft/scenes";
import { EditorBar } from "./EditorBar";
import { SceneForm } from "./form/SceneForm";
import { StoryForm } from "./form/StoryForm";
import { Overview } from "./Overview";
import { playFrom } from "./PlayPage";
import { openFile } from "./requests";
import { SaveNotice } from "./SaveNotice";

/** The editor: all the scenes beside the form of one. A phone shows one or the other. */
export function Editor({ draft, saver, lists }: Pick<Writer, "draft" | "saver" | "lists">) {
  const run = useTask();
  const adventure = draft.adventure.value;
  const scenes = scenesOf(adventure);
  const [showsForm, setShowsForm] = useState(scenes.length <= 1 || draft.chosen.value > 0);
  const [timesOpened, setTimesOpened] = useState(0);
  const writer = useMemo<Writer>(
    () => ({
      draft,
      saver,
      lists,
      get words() {
        return lists.known.value;
      },
      open(position) {
        draft.chosen.value = position;
        setShowsForm(true);
        setTimesOpened((times) => times + 1);
      },
      play: (scene) => run(() => playFrom(saver, draft.adventure.value.system, scene)),
    }),
    [],
  );
  useTitle(adventure.name);
  useUndoKeys(draft);
  // A picture is taken by the scene's own field.
  useFileDrop((file) => {
    if (isPackFile(file)) void run(() => openFile(file));
  });
  useEffect(() => {
    const refresh = () => saver.refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);

  const hasOverview = adventure.kind !== "oracle" || scenes.length > 0;
  const hidesOverview = showsForm && !isWideScreen.value;
  return (
    <WriterContext.Provider value={writer}>
      <div class="writer compact-controls">
        <EditorBar onScenes={hasOverview && hidesOverview ? () => setShowsForm(false) : undefined} />
        <SaveNotice />
        <main class="writer__panes">
          {hasOverview && <Overview hidden={hidesOverview} />}
          {(showsForm || isWideScreen.value) && <FormPane key={draft.chosen.value} timesOpened={timesOpened} />}
        </main>
      </div>
    </WriterContext.Provider>
  );
}

/** Whenever a form is opened, the focus moves to it: to a scene's text if that has yet to be written. */
function FormPane({ timesOpened }: { timesOpened: number }) {
  const { draft } = useWriter();
  const pane = useRef<HTMLElement>(null);
  const position = draft.chosen.value;
  const scene = scenesOf(draft.adventure.value)[position];
  useLayoutEffect(() => {
    if (timesOpened === 0) return;
    const isUnwritten = scene && !scene.text && isWideScreen.value;
    const firstGap = scene?.title ? "textarea" : "input";
    pane.current?.querySelector<HTMLElement>(isUnwritten ? firstGap : "h2")?.focus();
  }, [timesOpened]);
  return (
    <section ref={pane} class="writer__form" aria-label={scene ? "The scene" : "The story"}>
      {scene ? <SceneForm scene={scene} position={position} /> : <StoryForm />}
    </section>
  );
}

/** The usual keys undo and redo the whole draft, in a field too, since the browser's own undo knows only that field. */
function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isCommand || (key !== "z" && key !== "y")) return;
      // Text that is typed to search is no part of the draft.
      if (document.querySelector('dialog[open], [type="search"]:focus, [role="combobox"][aria-expanded="true"]'))
        return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
