import type { ComponentChildren } from "preact";
import { RuleBook } from "../../rules/RuleBook";
import { TableDialog, useTable } from "../context";

export function RulesDialog({ at }: { at?: string }) {
  const { info } = useTable().data;
  return (
    <TableDialog title={`${info.title} rules`} shape="wide">
      <RuleBook game={info.id} at={at} />
    </TableDialog>
  );
}

/** A link that opens the book over the table, or in a tab of its own if asked. */
export function RuleLink({ id, children }: { id: string; children?: ComponentChildren }) {
  const table = useTable();
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    table.openDialog(<RulesDialog at={id} />);
  }
  return (
    <a class="link" href={`#/rules/${table.room.game}/${id}`} onClick={open}>
      {children ?? id}
    </a>
  );
}
