import { useLoad } from "../../lib/hooks";
import { TableDialog } from "../context";

const loadDialog = () => import("../print/PrintChoices");

/** Opens the Print dialog, whose code is fetched only then. */
export function PrintDialog() {
  const { value, error } = useLoad(loadDialog, []);
  if (error) return <TableDialog title="Print">Printing did not load. Reload the page.</TableDialog>;
  return value ? <value.PrintChoices /> : null;
}
