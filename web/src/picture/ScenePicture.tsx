import { Maximize2 } from "lucide-preact";
import { isWideScreen } from "../lib/screen";
import { useTable } from "../table/context";
import { usePresentScene } from "../table/story/usePages";
import { Icon } from "../ui/Icon";
import type { Page } from "../wire.gen";
import { Picture } from "./Picture";
import { PictureButton } from "./PictureButton";

/** The picture of the scene in play, behind everything on the felt. */
export function ScenePicture() {
  const { room, view } = useTable();
  return room.scene ? <PageBackdrop /> : <Backdrop name={view.picture} />;
}

function PageBackdrop() {
  const page = usePresentScene();
  return <Backdrop name={page?.picture} />;
}

function Backdrop({ name }: { name?: string }) {
  if (!name) return null;
  return (
    <div key={name} class="backdrop" aria-hidden="true">
      <Picture name={name} size={isWideScreen.value ? "large" : "small"} />
    </div>
  );
}

/** Heads a scene's text, and opens its picture. On the felt it is clear, so that the backdrop shows through. */
export function SceneWindow({ page }: { page?: Page }) {
  const { room, view } = useTable();
  const name = room.scene ? page?.picture : view.picture;
  if (!name) return null;
  return (
    <PictureButton name={name} alt={page?.title} class="scene-window">
      <Picture name={name} />
      <Icon of={Maximize2} />
    </PictureButton>
  );
}
