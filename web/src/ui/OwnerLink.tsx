import { Share } from "lucide-preact";
import { ownerKeys } from "../lib/keys";
import { Button } from "./Button";
import { CopyField } from "./Controls";

/** The link that makes another browser the owner of this one's tables, to copy or share. */
export function OwnerLink() {
  const url = new URL(`#/owner/${ownerKeys()[0]}`, location.href).href;
  // Closing the system's sheet without choosing counts as an error.
  const share = () => navigator.share({ title: "My Deckhand owner link", url }).catch(() => {});
  return (
    <>
      <p class="small muted">
        Whoever opens this link can run every table that you made. Keep it to yourself.
        {["127.0.0.1", "localhost"].includes(location.hostname) &&
          " On another device, put the address from your invites in place of this one."}
      </p>
      <CopyField label="Owner link" value={url} />
      {"share" in navigator && (
        <Button icon={Share} onClick={share}>
          Send it to yourself
        </Button>
      )}
    </>
  );
}
