import { Cast, Mountain } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useTask } from "../lib/hooks";
import { type Table, TableDialog, useTable } from "../table/context";
import { changePage, listPages, TO_THE_END } from "../table/story/usePages";
import { Button } from "../ui/Button";
import { UploadStatus } from "./ChooseButton";
import { Picture } from "./Picture";
import { useUpload } from "./useUpload";

const MAX_TITLE = 60;

async function startScene(table: Table, title: string, picture: string): Promise<void> {
  const written = await table.act({ type: "write", page: { kind: "scene", title, picture } });
  if (!written) return;
  const { pages } = await listPages(table, { kind: "scene", skip: TO_THE_END });
  const scene = pages?.findLast((page) => page.title === title);
  if (scene) await table.actAndClose({ type: "stage", ref: scene.id });
}

async function putBehindScene(table: Table, picture: string): Promise<void> {
  const done = await changePage(table, table.room.scene, { picture });
  if (done) table.closeDialog();
}

async function handOut(table: Table, title: string, picture: string): Promise<void> {
  const written = await table.act({ type: "write", page: { kind: "handout", title, picture, shared: true } });
  if (written) await table.actAndClose({ type: "show", show: { picture } });
}

/** Nobody else sees the picture until the GM chooses, since a paste may hold anything. Nor do they see its file's name. */
export function DropDialog({ file }: { file: File }) {
  const table = useTable();
  const run = useTask();
  const { upload, ...status } = useUpload();
  const [picture, setPicture] = useState<string>();
  const [typed, setTyped] = useState("");
  useEffect(() => {
    void upload(file).then(setPicture);
  }, [file]);
  const title = (usual: string) => typed.trim() || usual;
  return (
    <TableDialog title="A picture for the table">
      <UploadStatus {...status} />
      {picture && (
        <>
          <Picture name={picture} alt="Your picture" class="dropped-picture" />
          <input
            class="field"
            dir="auto"
            aria-label="Title"
            placeholder="A title, if you like"
            maxLength={MAX_TITLE}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <div class="picture-field">
            <Button primary icon={Mountain} onClick={() => run(() => startScene(table, title("A new scene"), picture))}>
              Start a scene with it
            </Button>
            {table.room.scene && (
              <Button onClick={() => run(() => putBehindScene(table, picture))}>Use it for this scene</Button>
            )}
            <Button icon={Cast} onClick={() => run(() => handOut(table, title("A picture"), picture))}>
              Show it as a handout
            </Button>
          </div>
        </>
      )}
    </TableDialog>
  );
}
