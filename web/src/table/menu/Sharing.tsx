// The controls that open the server to the Wi-Fi or the internet, and close it again.
import { signal } from "@preact/signals";
import { Globe, Wifi } from "lucide-preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../lib/api";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import type { Share, Sharing } from "../../wire.gen";
import { share } from "./sharingState";

/** The latest try at opening to the internet, which can outlast the dialog that shows it. */
const attempt = signal<{ opening?: boolean; error?: string }>({});

export async function openToInternet(): Promise<void> {
  attempt.value = { opening: true };
  try {
    await share({ internet: true });
    attempt.value = {};
  } catch (error) {
    attempt.value = { error: messageOf(error) };
  }
}

export function OpenToWifi({ size, primary }: { size?: "s" | "big"; primary?: boolean }) {
  const run = useTask();
  const open = async () => {
    await share({ wifi: true });
    toast("The table is open. If your firewall asks, allow Deckhand.");
  };
  return (
    <Button primary={primary} size={size} icon={Wifi} onClick={() => run(open)}>
      Open to this Wi-Fi
    </Button>
  );
}

/** Each way in: a button that opens it, or what it does and a button that closes it. */
export function SharingControls({ sharing }: { sharing: Sharing }) {
  const isClosed = !sharing.wifi && !sharing.tunnel;
  return (
    <>
      {sharing.wifi && (
        <OpenWay title="Phones on this Wi-Fi can join." closeLabel="Stop sharing" close={{ wifi: false }}>
          If one cannot, check this computer’s firewall.
        </OpenWay>
      )}
      {isClosed && <OpenToWifi primary size="big" />}
      {sharing.tunnel ? <OpenTunnel sharing={sharing} /> : <OpenToInternet sharing={sharing} />}
      {!isClosed && !sharing.wifi && <OpenToWifi />}
      {!sharing.tunnel && <TunnelForm local={sharing.local} />}
    </>
  );
}

interface OpenWayProps {
  title: string;
  children: string;
  closeLabel: string;
  close: Omit<Share, "hostKey">;
}

function OpenWay({ title, children, closeLabel, close }: OpenWayProps) {
  const run = useTask();
  return (
    <div class="row open-way">
      <p class="grow small">
        <b>{title}</b> <span class="muted">{children}</span>
      </p>
      <Button size="s" onClick={() => run(() => share(close))}>
        {closeLabel}
      </Button>
    </div>
  );
}

function OpenTunnel({ sharing }: { sharing: Sharing }) {
  if (!sharing.internet)
    return (
      <OpenWay title="Invites lead through your tunnel." closeLabel="Stop using it" close={{ tunnel: "" }}>
        Keep it running while you play.
      </OpenWay>
    );
  return (
    <>
      <OpenWay title="Open to the internet." closeLabel="Stop" close={{ internet: false }}>
        The address changes each time, so it suits an evening, and not a move a day. It can take a minute to work.
      </OpenWay>
      {sharing.connecting && (
        <p class="small muted" role="status">
          cloudflared is still connecting. If this lasts, this network may be blocking it.
        </p>
      )}
    </>
  );
}

function OpenToInternet({ sharing }: { sharing: Sharing }) {
  const opening = attempt.value.opening || sharing.internet;
  const problem = !opening && (attempt.value.error ?? sharing.failure);
  return (
    <>
      <Button icon={Globe} disabled={opening} onClick={openToInternet}>
        {opening ? "Opening to the internet…" : "Open to the internet"}
      </Button>
      {problem ? (
        <p class="warning tunnel-problem" role="alert">
          {problem}
        </p>
      ) : (
        <p class="small muted">
          For friends far away, through Cloudflare. The address changes each time, so it suits an evening, and not a
          move a day.
        </p>
      )}
    </>
  );
}

function TunnelForm({ local }: { local: string }) {
  const run = useTask();
  const [typed, setTyped] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    run(() => share({ tunnel: typed }));
  }
  return (
    <details class="tunnel">
      <summary>Use a tunnel of your own</summary>
      <p class="small muted">
        A tunnel is a separate program, such as ngrok, that gives this computer an address on the internet. Point it at{" "}
        <b>{local.slice(0, -1)}</b>, and paste here the address that it gives you.
      </p>
      <form class="row" onSubmit={submit}>
        <input
          class="field"
          inputMode="url"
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
