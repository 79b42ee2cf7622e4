import { Menu, NotebookText, Pencil } from "lucide-preact";
import { Logo } from "../art";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { PassButtons } from "./campaign/Borrowed";
import { OverrideDialog } from "./campaign/OverrideDialog";
import { UndoButton } from "./campaign/Undo";
import { useTable } from "./context";
import { Board } from "./felt/Board";
import { TableSuit } from "./felt/Piles";
import { AddFoe } from "./gm/AddFoe";
import { Flow } from "./gm/Flow";
import { Log } from "./log/Log";
import { InvitePanel } from "./menu/Invite";
import { MenuDialog } from "./menu/MenuDialog";
import { Offline } from "./Offline";
import { Oracle } from "./play/Choices";
import { Inbox } from "./play/Inbox";
import { PostControls, PostTabs } from "./play/Posts";
import { BinderDialog } from "./story/BinderDialog";

/** The whole table at once: the felt, the controls beneath it, and the log beside. */
export function LaptopTable() {
  const table = useTable();
  return (
    <div class="laptop compact-controls">
      <header class="laptop__header">
        <div class="page-header">
          <a href="#/" aria-label="Home">
            <Logo />
          </a>
          <h1>{table.room.settings.name}</h1>
          <span class="grow" />
          <TableSuit />
          {table.view.phase !== table.room.settings.name && <p class="display">{table.view.phase}</p>}
          <Flow />
          <span class="grow" />
          <UndoButton />
          {table.seat.gm && (
            <Button size="s" icon={Pencil} onClick={() => table.open(<OverrideDialog />)}>
              Override
            </Button>
          )}
          <Button size="s" icon={NotebookText} onClick={() => table.open(<BinderDialog />)}>
            {table.seat.gm ? "Binder" : "Handouts"}
          </Button>
          <IconButton icon={Menu} label="Menu" onClick={() => table.open(<MenuDialog />)} />
        </div>
        <Offline />
      </header>
      <main class="laptop__main">
        <Board>
          <AddFoe />
        </Board>
        <section class="control-panel panel" aria-label="Your controls">
          <PassButtons />
          <Oracle />
          <PostTabs />
          <PostControls />
        </section>
      </main>
      <aside class="sidebar" aria-label="Invitation and log">
        {table.seat.host &&
          table.room.mode !== "sample" &&
          (!table.solo || (table.seat.gm && table.solo !== "journal")) && <InvitePanel />}
        <Inbox />
        <Log />
      </aside>
    </div>
  );
}
