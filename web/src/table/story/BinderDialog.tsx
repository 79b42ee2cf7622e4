import { useLoad } from "../../lib/hooks";
import { TableDialog } from "../context";

const loadBinder = () => import("../binder/Binder");

/** Opens the binder, whose code is fetched only then. With `start` it goes straight to one task. */
export function BinderDialog({ kind, start }: { kind?: string; start?: "write" | "bring" }) {
  const { value, error } = useLoad(loadBinder, []);
  if (error) return <TableDialog title="Binder">The binder did not load. Reload the page.</TableDialog>;
  if (!value) return null;
  if (start === "write") return <value.FirstScene />;
  if (start === "bring") return <value.FirstAdventure />;
  return <value.Binder kind={kind} />;
}
