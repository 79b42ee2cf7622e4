import { Menu, MessageSquare } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classNames, Logo } from "../art";
import { IconButton } from "../ui/Icon";
import { DeadlineLine } from "./away/DeadlineLine";
import { Felt } from "./board/Felt";
import { Foes } from "./board/Foes";
import { Party } from "./board/Party";
import { Stage } from "./board/Stage";
import { TableSuit } from "./board/TableSuit";
import { useTable } from "./context";
import { isMessage } from "./log/EntryBody";
import { LogDialog } from "./log/Log";
import { MenuDialog } from "./menu/MenuDialog";
import { StartingRules } from "./menu/RulePresets";
import { OfflineBanner } from "./OfflineBanner";
import { OwnerLinkOffer } from "./OwnerLinkOffer";
import { CharacterTabs } from "./play/CharacterTabs";
import { Inbox } from "./play/Inbox";
import { Oracle } from "./play/Oracle";
import { PromptPanel } from "./play/PromptPanel";
import { SeatControls } from "./play/SeatControls";
import { useTurn } from "./play/turn";
import { Instructions } from "./real/Instructions";
import { useFirstParty } from "./real/PartyDialog";
import { CardEntryProvider } from "./real/TurnPad";
import { PassButtons } from "./SharedDevice";
import { Answer } from "./story/Answer";
import { SceneButton } from "./story/SceneButton";
import { StartingStory } from "./story/StartingStory";
import { isStoryShown, Story } from "./story/Story";

/** The table on a phone: the board at the top, the prompt in the middle, and the hand at the bottom. */
export function PhoneTable() {
  const table = useTable();
  useFirstParty();
  return (
    <div class={classNames("phone table-surface", table.hasRealCards && "phone--real")}>
      <header class="phone-header">
        <Logo />
        <div class="grow">
          <h1>{table.room.settings.name}</h1>
          <p class="tiny muted">
            {table.view.phase === table.room.settings.name ? table.data.info.title : table.view.phase}
          </p>
        </div>
        <TableSuit />
        <SceneButton />
        <LogButton />
        <IconButton icon={Menu} label="Menu" onClick={() => table.openDialog(<MenuDialog />)} />
      </header>
      <OfflineBanner />
      <DeadlineLine />
      <OwnerLinkOffer />
      <main class="phone-main">
        <Felt class="phone-board">
          {table.hasGM && <StartingRules />}
          <StartingStory />
          <Foes />
          {isStoryShown(table) && <Story />}
          <Stage />
          <Party />
          <Answer />
          <Inbox />
        </Felt>
        <PromptPanel />
      </main>
      <BottomPanel>
        <Instructions />
        <PassButtons />
        <Oracle />
        <CharacterTabs />
        <CardEntryProvider>
          <SeatControls />
        </CardEntryProvider>
      </BottomPanel>
    </div>
  );
}

/** Whatever reads the turn is redrawn at every tap on a card, so PhoneTable leaves that to this. */
function BottomPanel({ children }: { children: ComponentChildren }) {
  return (
    <section class="bottom-panel" aria-label="Your hand" data-hand={useTurn().tab}>
      {children}
    </section>
  );
}

function LogButton() {
  const table = useTable();
  const lastMessage = table.connection.entries.value.findLast((entry) => isMessage(entry) && entry.kind !== "post");
  const unread = (lastMessage?.seq ?? 0) > table.connection.lastRead.value;
  const open = () => table.openDialog(<LogDialog />);
  return (
    <span class={unread ? "unread" : undefined}>
      <IconButton
        icon={MessageSquare}
        label={unread ? "Log and chat, with new messages" : "Log and chat"}
        onClick={open}
      />
    </span>
  );
}
