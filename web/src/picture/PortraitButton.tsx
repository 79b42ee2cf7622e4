import { Camera } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Face } from "../art";
import { Icon } from "../ui/Icon";
import { FACE_PREFIX, pictureOfFace } from "./address";
import { ChooseButton, UploadStatus } from "./ChooseButton";
import { usePictureDialogs } from "./lazy";
import { usePictureDrop } from "./usePictureDrop";
import { useUpload } from "./useUpload";

interface PortraitProps {
  /** The name of a portrait. */
  value?: string;
  onChange: (face: string) => void;
  /** One small button, to sit beside a name. */
  compact?: boolean;
}

/** Makes a portrait from a picture that is chosen, taken, dropped or pasted, and then cropped. */
export function PortraitButton({ value = "", onChange, compact }: PortraitProps) {
  const { upload, ...status } = useUpload();
  const [photo, setPhoto] = useState<ImageBitmap>();
  const latestOnChange = useRef(onChange);
  latestOnChange.current = onChange;
  function stopCropping() {
    photo?.close();
    setPhoto(undefined);
  }
  async function send(file: Blob) {
    stopCropping();
    const id = await upload(file);
    if (id && field.current) latestOnChange.current(FACE_PREFIX + id);
  }
  // What the browser cannot read goes to the server as it is, which says what is wrong with it.
  const take = (file: File) => createImageBitmap(file).then(setPhoto, () => send(file));
  const field = usePictureDrop("portrait", take);
  const own = pictureOfFace(value) && <Face who={value} />;
  return (
    <div ref={field} class={compact ? "portrait-button portrait-button--compact" : "portrait-button"}>
      {compact ? (
        <ChooseButton label="Use your own portrait" onFile={take}>
          {own || <Icon of={Camera} />}
        </ChooseButton>
      ) : (
        <>
          {own}
          <ChooseButton label="Use your own picture" onFile={take} />
          <ChooseButton label="Take a photo" camera="user" onFile={take} />
        </>
      )}
      <UploadStatus {...status} />
      {photo && <Crop photo={photo} onCrop={send} onClose={stopCropping} />}
    </div>
  );
}

function Crop(props: { photo: ImageBitmap; onCrop: (portrait: Blob) => void; onClose: () => void }) {
  const dialogs = usePictureDialogs();
  return dialogs ? <dialogs.CropDialog {...props} /> : null;
}
