import { useTable } from "../table/context";
import { usePictureDialogs } from "./lazy";
import { usePictureDrop } from "./usePictureDrop";

/** Offers the GM what to do with a picture that is dropped or pasted on the table. */
export function DroppedPicture() {
  const table = useTable();
  usePictureDrop("table", (file) => {
    if (table.seat.gm) table.openDialog(<Dropped file={file} />);
  });
  return null;
}

function Dropped({ file }: { file: File }) {
  const dialogs = usePictureDialogs();
  return dialogs ? <dialogs.DropDialog file={file} /> : null;
}
