import { Menu, NotebookText, Pencil } from "lucide-preact";
import { classNames, Logo } from "../art";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { DeadlineLine } from "./away/DeadlineLine";
import { Board } from "./board/Board";
import { TableSuit } from "./board/TableSuit";
import { type Table, useTable } from "./context";
import { AddFoe } from "./gm/AddFoe";
import { FlowButtons } from "./gm/FlowButtons";
import { OverrideDialog } from "./gm/OverrideDialog";
import { Log } from "./log/Log";
import { InvitePanel } from "./menu/Invite";
import { MenuDialog } from "./menu/MenuDialog";
import { UndoButton } from "./menu/Undo";
import { OfflineBanner } from "./OfflineBanner";
import { OwnerLinkOffer } from "./OwnerLinkOffer";
import { CharacterTabs } from "./play/CharacterTabs";
import { Inbox } from "./play/Inbox";
import { Oracle } from "./play/Oracle";
import { SeatControls } from "./play/SeatControls";
import { Instructions } from "./real/Instructions";
import { PartyPanel, useFirstParty } from "./real/PartyDialog";
import { CardEntryProvider } from "./real/TurnPad";
import { PassButtons } from "./SharedDevice";
import { Answer } from "./story/Answer";
import { BinderDialog } from "./story/BinderDialog";
import { SceneButton } from "./story/SceneButton";

/** The table on a large screen: the board, the controls under it, and the log beside it. */
export function LaptopTable() {
  const table = useTable();
  const needsRoomForPad = table.hasRealCards && !!table.view.round;
  useFirstParty();
  return (
    <div class={classNames("laptop compact-controls", table.hasRealCards && "laptop--real")}>
      <header class="laptop__header">
        <div class="page-header">
          <a href="#/" aria-label="Home">
            <Logo />
          </a>
          <h1>{table.room.settings.name}</h1>
          <span class="grow" />
          <TableSuit />
          {table.view.phase !== table.room.settings.name && <p class="display">{table.view.phase}</p>}
          <FlowButtons />
          <span class="grow" />
          <SceneButton />
          <UndoButton />
          {table.seat.gm && (
            <Button size="s" icon={Pencil} onClick={() => table.openDialog(<OverrideDialog />)}>
              Override
            </Button>
          )}
          <Button size="s" icon={NotebookText} onClick={() => table.openDialog(<BinderDialog />)}>
            {table.seat.gm ? "Binder" : "Handouts"}
          </Button>
          <IconButton icon={Menu} label="Menu" onClick={() => table.openDialog(<MenuDialog />)} />
        </div>
        <OfflineBanner />
        <DeadlineLine />
      </header>
      <main class="laptop__main">
        <Board>{!needsRoomForPad && <AddFoe />}</Board>
        <section class="control-panel panel" aria-label="Your controls">
          <PassButtons />
          <Oracle />
          <CharacterTabs />
          <CardEntryProvider>
            <SeatControls />
          </CardEntryProvider>
        </section>
      </main>
      <aside class="sidebar" aria-label="Invitation and log">
        {showsInvite(table) && (table.hasRealCards && table.seat.gm ? <PartyPanel /> : <InvitePanel />)}
        <OwnerLinkOffer />
        <Instructions />
        <Answer />
        <Inbox />
        <Log />
      </aside>
    </div>
  );
}

/** A host sees the invitation, except in a sample fight, a journal, or a solo game in which a bot is the GM. */
function showsInvite({ seat, room, solo }: Table): boolean {
  if (!seat.host || room.mode === "sample") return false;
  if (!solo) return true;
  return !!seat.gm && solo !== "journal";
}
