import { signal } from "@preact/signals";
import { Wifi } from "lucide-preact";
import { useState } from "preact/hooks";
import * as api from "../../lib/api";
import { useLoad, useTask } from "../../lib/hooks";
import { hostKey } from "../../lib/keys";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import type { Share, Sharing } from "../../wire.gen";
import { useTable } from "../context";

/**
 * How the server is shared, if this browser may change that. Otherwise it says why not: "flags" if the server was
 * started with a fixed address, or "key" if this browser lacks the host key.
 */
export type SharingState = Sharing | "flags" | "key";

const sharingState = signal<SharingState | undefined>(undefined);

export const isSharing = (known?: SharingState): known is Sharing => typeof known === "object";

async function share(change: Omit<Share, "hostKey">): Promise<void> {
  const body = JSON.stringify({ ...change, hostKey: hostKey() });
  const response = await fetch("api/sharing", { method: "POST", body }).catch(() => {
    throw new Error("Deckhand cannot be reached. Is it running?");
  });
  const answer = await response.json().catch(() => ({ error: `The server answered ${response.status}. Try again.` }));
  if (response.status === 403) sharingState.value = "key";
  if (!response.ok) throw new Error(answer.error);
  sharingState.value = answer;
}

async function loadSharingState(): Promise<void> {
  const { shareable } = await api.site();
  if (!shareable) sharingState.value = "flags";
  else if (!hostKey()) sharingState.value = "key";
  else await share({});
}

/** How the server is shared. It is read again after each reconnection, since a restart turns sharing off. */
export function useSharingState(): SharingState | undefined {
  const online = useTable().connection.online.value;
  useLoad(async () => {
    if (online) await loadSharingState();
  }, [online]);
  return sharingState.value;
}

export function OpenToWifi({ size }: { size: "s" | "big" }) {
  const run = useTask();
  const open = async () => {
    await share({ wifi: true });
    toast("The table is open. If your firewall asks, allow Deckhand.");
  };
  return (
    <Button primary size={size} icon={Wifi} onClick={() => run(open)}>
      Open to this Wi-Fi
    </Button>
  );
}

/** Turns off Wi-Fi sharing, and sets or clears the address of a tunnel. */
export function SharingControls({ sharing, remote }: { sharing: Sharing; remote?: boolean }) {
  const run = useTask();
  return (
    <>
      {sharing.wifi && (
        <div class="row">
          <p class="grow small">
            <b>Phones on this Wi-Fi can join.</b>{" "}
            <span class="muted">If one cannot, check this computer’s firewall.</span>
          </p>
          <Button size="s" onClick={() => run(() => share({ wifi: false }))}>
            Stop sharing
          </Button>
        </div>
      )}
      {sharing.tunnel ? (
        <div class="row">
          <p class="grow small">
            <b>Invites lead through your tunnel.</b> <span class="muted">Keep it running while you play.</span>
          </p>
          <Button size="s" onClick={() => run(() => share({ tunnel: "" }))}>
            Stop using it
          </Button>
        </div>
      ) : (
        <TunnelForm local={sharing.local} open={remote} />
      )}
    </>
  );
}

function TunnelForm({ local, open }: { local: string; open?: boolean }) {
  const run = useTask();
  const [typed, setTyped] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    run(() => share({ tunnel: typed }));
  }
  return (
    <details class="tunnel" open={open}>
      <summary>Friends somewhere else? Use a tunnel</summary>
      <p class="small muted">
        A tunnel is a separate program, such as cloudflared or ngrok, that gives this computer an address on the
        internet. Point it at <b>{local.slice(0, -1)}</b>, and paste here the address that it gives you.
      </p>
      <form class="row" onSubmit={submit}>
        <input
          class="field"
          inputMode="url"
          autofocus={open}
          autocapitalize="off"
          spellcheck={false}
          aria-label="Tunnel address"
          placeholder="https://…"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button disabled={!typed.trim()}>Use</Button>
      </form>
    </details>
  );
}
