import { Cast } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { TableContext } from "../table/context";
import { Button } from "../ui/Button";
import { usePictureDialogs } from "./lazy";
import { Picture } from "./Picture";

interface PictureButtonProps {
  name: string;
  alt?: string;
  class?: string;
  /** What the button shows, in place of the picture. */
  children?: ComponentChildren;
}

/** A picture that opens full screen. */
export function PictureButton({ name, alt, class: look = "picture-button", children }: PictureButtonProps) {
  const [open, setOpen] = useState(false);
  const label = alt ? `Look closer: ${alt}` : "Look closer at the picture";
  return (
    <>
      <button type="button" class={look} aria-label={label} title={label} onClick={() => setOpen(true)}>
        {children ?? <Picture name={name} alt={alt} />}
      </button>
      {open && <OwnViewer name={name} alt={alt} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The picture on this screen alone. The host can put it on everyone's. */
function OwnViewer({ name, alt, onClose }: { name: string; alt?: string; onClose: () => void }) {
  const table = useContext(TableContext);
  const dialogs = usePictureDialogs();
  async function show() {
    const done = await table?.act({ type: "show", show: { picture: name } });
    if (done) onClose();
  }
  if (!dialogs) return null;
  const hasAudience = table?.seat.host && table.room.seats.length > 1;
  return (
    <dialogs.Viewer name={name} alt={alt} onClose={onClose}>
      {hasAudience && (
        <Button primary icon={Cast} onClick={show}>
          Show everyone
        </Button>
      )}
    </dialogs.Viewer>
  );
}
