import { Logo } from "../art";
import { DeadlineLine } from "./away/DeadlineLine";
import { Board } from "./board/Board";
import { TableSuit } from "./board/TableSuit";
import { useTable } from "./context";
import { LogRow } from "./log/LogRow";
import { OfflineBanner } from "./OfflineBanner";
import { Instructions } from "./real/Instructions";

const LATEST_ENTRIES = 14;

/** The table for a television: large, public, and with nothing to press. */
export function TelevisionTable() {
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
        <OfflineBanner />
        <DeadlineLine />
      </header>
      <main class="laptop__main">
        <Board />
        <Instructions />
      </main>
      <aside class="sidebar" aria-label="Log">
        <div class="log">
          {table.connection.entries.value.slice(-LATEST_ENTRIES).map((entry) => (
            <LogRow key={entry.seq} entry={{ ...entry, rules: undefined }} />
          ))}
        </div>
      </aside>
    </div>
  );
}
