import { useTable } from "./context";

export function Offline() {
  const { online, trouble, doubt } = useTable().line;
  const news = online.value
    ? doubt.value && `${doubt.value} Trying again…`
    : `Reconnecting… ${trouble.value || "Your seat and cards are safe."}`;
  return <div role="status">{news && <p class="offline">{news}</p>}</div>;
}
