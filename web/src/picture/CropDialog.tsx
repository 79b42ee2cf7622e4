import { ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { usePanzoom } from "./usePanzoom";

/** The side of a finished portrait, the longest side of the picture while it is cropped, and the side of the frame. */
const PORTRAIT_SIDE = 512;
const PREVIEW_SIDE = 1600;
const FRAME_SIDE = 240;

interface CropProps {
  photo: ImageBitmap;
  onCrop: (portrait: Blob) => void;
  onClose: () => void;
}

/** Cuts a square from a photo, which is moved and zoomed behind a round frame. */
export function CropDialog(props: CropProps) {
  return (
    <Dialog title="Crop the portrait" onClose={props.onClose}>
      <Cropper {...props} />
    </Dialog>
  );
}

function Cropper({ photo, onCrop, onClose }: CropProps) {
  const preview = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const toPreview = Math.min(1, PREVIEW_SIDE / Math.max(photo.width, photo.height));
  const toFrame = FRAME_SIDE / Math.min(photo.width, photo.height);
  const width = photo.width * toFrame;
  const height = photo.height * toFrame;
  useLayoutEffect(() => {
    const canvas = preview.current;
    canvas?.getContext("2d")?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  }, []);
  // In a tall photo, the face is usually above the middle.
  const start = { startX: (FRAME_SIDE - width) / 2, startY: (FRAME_SIDE - height) / 4 };
  const { zoomIn, zoomOut, onKeyDown } = usePanzoom(preview, { maxScale: 10, ...start });

  function crop() {
    const whole = preview.current?.getBoundingClientRect();
    const part = frame.current?.getBoundingClientRect();
    const canvas = Object.assign(document.createElement("canvas"), { width: PORTRAIT_SIDE, height: PORTRAIT_SIDE });
    const context = canvas.getContext("2d");
    if (!whole || !part || !context) return;
    const scale = photo.width / whole.width;
    const side = Math.min(part.width * scale, photo.width, photo.height);
    const left = Math.min(Math.max((part.x - whole.x) * scale, 0), photo.width - side);
    const top = Math.min(Math.max((part.y - whole.y) * scale, 0), photo.height - side);
    context.imageSmoothingQuality = "high";
    context.drawImage(photo, left, top, side, side, 0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
    canvas.toBlob((portrait) => portrait && onCrop(portrait));
  }
  return (
    <div class="crop">
      <div
        ref={frame}
        class="crop__frame"
        style={{ width: `${FRAME_SIDE}px`, height: `${FRAME_SIDE}px` }}
        role="application"
        aria-label="Arrow keys move the photo, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is moved with the keys
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <canvas
          ref={preview}
          width={Math.ceil(photo.width * toPreview)}
          height={Math.ceil(photo.height * toPreview)}
          style={{ width: `${width}px`, height: `${height}px` }}
        />
      </div>
      <div class="row">
        <IconButton raised icon={ZoomOut} label="Zoom out" onClick={zoomOut} />
        <span class="muted">Drag and pinch</span>
        <IconButton raised icon={ZoomIn} label="Zoom in" onClick={zoomIn} />
      </div>
      <div class="picture-field">
        <Button onClick={onClose}>Cancel</Button>
        <Button primary onClick={crop}>
          Use this
        </Button>
      </div>
    </div>
  );
}
