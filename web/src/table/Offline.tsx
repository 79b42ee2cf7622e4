import { useTable } from "./context";

export function Offline() {
  const { line } = useTable();
  return (
    <div role="status">{!line.online.value && <p class="offline">Reconnecting… Your seat and cards are safe.</p>}</div>
  );
}
