import { ScrollText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isWideScreen } from "../../lib/screen";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { RichText } from "../../ui/RichText";
import { TableDialog, useTable } from "../context";
import { ScenePage } from "./ScenePage";
import { hasStory, isStoryShown } from "./Story";
import { isTold, sceneEntries, sceneHeading } from "./sceneEntries";

/** Opens the scene while a fight has the board. It is marked while there is a scene that this seat has not seen. */
export function SceneButton() {
  const table = useTable();
  const heading = sceneHeading(table.connection.entries.value)?.seq ?? 0;
  const [seen, setSeen] = useState(0);
  const isOnBoard = isStoryShown(table);
  useEffect(() => {
    if (isOnBoard) setSeen(heading);
  }, [isOnBoard, heading]);
  if (isOnBoard || !hasStory(table)) return null;

  function open() {
    setSeen(heading);
    table.openDialog(<SceneDialog />);
  }
  return (
    <span class={seen < heading ? "unread" : undefined}>
      {isWideScreen.value ? (
        <Button size="s" icon={ScrollText} onClick={open}>
          The scene
        </Button>
      ) : (
        <IconButton icon={ScrollText} label="The scene" onClick={open} />
      )}
    </span>
  );
}

function SceneDialog() {
  const { connection, view } = useTable();
  return (
    <TableDialog title="The scene">
      <div class="story story--dialog">
        <ScenePage entries={sceneEntries(connection.entries.value).filter(isTold)} />
        {view.notes && (
          <p class="story__notes">
            For your eyes only: <RichText text={view.notes} />
          </p>
        )}
      </div>
    </TableDialog>
  );
}
