import { Mountain } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { ChooseButton, UploadStatus } from "./ChooseButton";
import { usePictureDialogs } from "./lazy";
import { PictureButton } from "./PictureButton";
import { usePictureDrop } from "./usePictureDrop";
import { useUpload } from "./useUpload";

interface PictureFieldProps {
  /** An uploaded picture's id, `art:NAME`, or nothing. */
  value?: string;
  /** Gets "" when the picture is removed. */
  onChange: (name: string) => void;
  label?: string;
  /** Offers the built-in drawings too, as for a scene. */
  places?: boolean;
  /** Told when an upload starts and ends, so that a form can wait for it before it saves. */
  onBusy?: (busy: boolean) => void;
}

/** The picture of a scene or a handout. It takes one that is dropped or pasted anywhere in its dialog or page. */
export function PictureField(props: PictureFieldProps) {
  const { value, onChange, label = "Picture", places } = props;
  const { upload, ...status } = useUpload();
  const [choosing, setChoosing] = useState(false);
  // The form may have been typed in while the file was on its way.
  const latest = useRef(props);
  latest.current = props;
  async function take(file: File) {
    props.onBusy?.(true);
    const id = await upload(file);
    if (id && field.current) latest.current.onChange(id);
    latest.current.onBusy?.(false);
  }
  const field = usePictureDrop("field", take);
  function pick(name: string) {
    onChange(name);
    setChoosing(false);
  }
  return (
    <div ref={field} class="labelled">
      <span>{label}</span>
      <div class="picture-field">
        {value && <PictureButton name={value} />}
        <ChooseButton label={value ? "Change picture" : "Choose a picture"} onFile={take} />
        <ChooseButton label="Take a photo" camera="environment" onFile={take} />
        {places && (
          <Button size="s" icon={Mountain} onClick={() => setChoosing(true)}>
            Drawn places
          </Button>
        )}
        {value ? (
          <Button size="s" quiet onClick={() => onChange("")}>
            Remove picture
          </Button>
        ) : (
          <small class="muted mouse-only">Or drop or paste one.</small>
        )}
      </div>
      <UploadStatus {...status} />
      {choosing && <Places onPick={pick} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function Places(props: { onPick: (name: string) => void; onClose: () => void }) {
  const dialogs = usePictureDialogs();
  return dialogs ? <dialogs.PlacesDialog {...props} /> : null;
}
