import { useTable } from "./context";

/** A banner that shows while the server or its database cannot be reached. */
export function OfflineBanner() {
  const { online, helloRefusal, retryReason } = useTable().connection;
  const message = online.value
    ? retryReason.value && `${retryReason.value} Trying again…`
    : `Reconnecting… ${helloRefusal.value || "Your seat and cards are safe."}`;
  return <div role="status">{message && <p class="offline">{message}</p>}</div>;
}
