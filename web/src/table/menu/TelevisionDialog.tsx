import { useLoad } from "../../lib/hooks";
import { TableDialog, useTable } from "../context";
import { LinkCard } from "./Invite";

export function TelevisionDialog() {
  const { connection } = useTable();
  const link = useLoad(() => connection.ask({ type: "display" }), []).value?.link;
  return (
    <TableDialog title="Show on a television">
      <p class="muted">This view has only what everyone may see: no hands, whispers or notes.</p>
      {link && <LinkCard link={link} label="Display link" />}
      <a class="btn" href={link?.url} target="_blank" rel="noopener noreferrer">
        Open it in a new window
      </a>
    </TableDialog>
  );
}
