/** Stands in for something that is still loading, or says why it failed to load. */
export function LoadStatus({ error }: { error?: string }) {
  return <p class={error ? "warning" : "muted"}>{error ?? "Shuffling…"}</p>;
}
