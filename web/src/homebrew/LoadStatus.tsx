import { TableDialog } from "../table/context";

/** Stands in for something that is still loading, or says why it failed to load. */
export function LoadStatus({ error }: { error?: string }) {
  return <p class={error ? "warning" : "muted"}>{error ?? "Shuffling…"}</p>;
}

export function LoadingDialog({ title, error }: { title: string; error?: string }) {
  return (
    <TableDialog title={title} shape="wide">
      <LoadStatus error={error} />
    </TableDialog>
  );
}
