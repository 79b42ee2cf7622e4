// Who can reach the server, for a host who may choose that on the page.
import { signal } from "@preact/signals";
import * as api from "../../lib/api";
import { useLoad } from "../../lib/hooks";
import { hostKey } from "../../lib/keys";
import { toast } from "../../ui/Toasts";
import type { Share, Sharing } from "../../wire.gen";
import { useTable } from "../context";

/**
 * How the server is shared, if this browser may change that. Otherwise it says why not: "flags" if the server was
 * started with a fixed address, or "key" if this browser lacks the host key.
 */
export type SharingState = Sharing | "flags" | "key";

/** How often the server is asked whether its tunnel still runs. */
const TUNNEL_CHECK_MS = 2000;

const sharingState = signal<SharingState | undefined>(undefined);
let tunnelCheck: number | undefined;

export const isSharing = (known?: SharingState): known is Sharing => typeof known === "object";

export async function share(change: Omit<Share, "hostKey">): Promise<void> {
  try {
    takeAnswer(await api.fetchJson<Sharing>("sharing", { ...change, hostKey: hostKey() }));
  } catch (error) {
    if (api.isForbidden(error)) sharingState.value = "key";
    throw error;
  }
}

function takeAnswer(answer: Sharing): void {
  const before = sharingState.value;
  const wasOpen = isSharing(before) && before.internet && before.tunnel;
  if (wasOpen && answer.failure) toast("The table is no longer open to the internet. See Invite a player.", "harm");
  // A new value makes the page ask for its invite again.
  if (JSON.stringify(answer) !== JSON.stringify(before)) sharingState.value = answer;
  if (answer.internet) checkTunnelSoon();
}

function checkTunnelSoon(): void {
  clearTimeout(tunnelCheck);
  tunnelCheck = setTimeout(() => {
    share({}).catch((error) => {
      if (error instanceof api.TemporaryError) checkTunnelSoon();
    });
  }, TUNNEL_CHECK_MS);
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
