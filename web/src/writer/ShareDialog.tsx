import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { LoadStatus } from "../homebrew/LoadStatus";
import { useLoad, useTask } from "../lib/hooks";
import { hostKey } from "../lib/keys";
import { countOf } from "../lib/words";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/Controls";
import { Dialog } from "../ui/Dialog";
import { useWriter } from "./context";
import { askAdventures, downloadAdventure } from "./requests";

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const { draft, saver } = useWriter();
  const run = useTask();
  const faults = draft.faults.value.length;
  async function downloadFile() {
    await saver.finish();
    await downloadAdventure(saver.key);
  }
  return (
    <Dialog title="Share" onClose={onClose}>
      {faults > 0 && <p class="warning">{`Others can play it once you have fixed ${countOf(faults, "fault")}.`}</p>}
      {draft.adventure.value.kind !== "oracle" && <SharedLink />}
      <h3>The file</h3>
      <p class="small muted">It holds the pictures and homebrew too. Drop it on this page of any other Deckhand.</p>
      <div>
        <Button icon={Download} onClick={() => run(downloadFile)}>
          Download the file
        </Button>
      </div>
    </Dialog>
  );
}

function SharedLink() {
  const { saver } = useWriter();
  const [on, setOn] = useState(true);
  const { value, error } = useLoad(async () => {
    await saver.finish();
    return askAdventures("share", { ...saver.key, hostKey: hostKey(), on });
  }, [on]);
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <>
      <h3>The link</h3>
      {!value && <LoadStatus error={error} />}
      {value?.link && (
        <>
          <p class="small muted">
            Whoever opens it plays your latest version in one tap, and cannot change it.
            {isLocal && " On another device, put the address from your invites in place of this one."}
          </p>
          <CopyField label="Link to play" value={new URL(`#/play/${value.link}`, location.href).href} />
        </>
      )}
      {value && !value.link && <p class="small muted">The old link no longer works.</p>}
      {value && (
        <div>
          <Button size="s" onClick={() => setOn(!on)}>
            {value.link ? "Withdraw the link" : "Make a new link"}
          </Button>
        </div>
      )}
    </>
  );
}
