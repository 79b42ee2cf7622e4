import { OverrideDialog } from "../gm/OverrideDialog";

export function CountsDialog() {
  return <OverrideDialog />;
}
