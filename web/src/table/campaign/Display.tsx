import { Logo } from "../../art";
import { useLoad } from "../../lib/hooks";
import { TableDialog, useTable } from "../context";
import { Board } from "../felt/Board";
import { TableSuit } from "../felt/Piles";
import { LogRow } from "../log/Log";
import { LinkCard } from "../menu/Invite";
import { Offline } from "../Offline";

const LATEST_ENTRIES = 14;

/** The table for a television: large, public, and with nothing to press. */
export function DisplayTable() {
  const table = useTable();
  return (
    <div class="laptop laptop--television">
      <header class="laptop__header">
        <div class="page-header">
          <Logo />
          <h1 class="grow">{table.room.settings.name}</h1>
          <TableSuit />
          <p class="display">{table.view.phase}</p>
        </div>
        <Offline />
      </header>
      <main class="laptop__main">
        <Board />
      </main>
      <aside class="sidebar" aria-label="Log">
        <div class="log">
          {table.line.entries.value.slice(-LATEST_ENTRIES).map((entry) => (
            <LogRow key={entry.seq} entry={{ ...entry, rules: undefined }} />
          ))}
        </div>
      </aside>
    </div>
  );
}

export function DisplayDialog() {
  const { line } = useTable();
  const link = useLoad(() => line.ask({ type: "display" }), []).value?.link;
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
