import { Menu, MessageSquare } from "lucide-preact";
import { Logo } from "../art";
import { IconButton } from "../ui/Icon";
import { PassButtons } from "./campaign/Borrowed";
import { useTable } from "./context";
import { Figures } from "./felt/Figures";
import { Latest } from "./felt/Latest";
import { TableSuit } from "./felt/Piles";
import { isTalk } from "./log/EntryBody";
import { LogDialog } from "./log/Log";
import { MenuDialog } from "./menu/MenuDialog";
import { Offline } from "./Offline";
import { Oracle } from "./play/Choices";
import { Inbox } from "./play/Inbox";
import { Paper } from "./play/Paper";
import { PostControls, PostTabs } from "./play/Posts";
import { Story, storyShows } from "./story/Story";

/** Look at the top, read in the middle, touch at the bottom. */
export function PhoneTable() {
  const table = useTable();
  return (
    <div class="phone table-surface">
      <header class="phone-header">
        <Logo />
        <div class="grow">
          <h1>{table.room.settings.name}</h1>
          <p class="tiny muted">
            {table.view.phase === table.room.settings.name ? table.data.info.title : table.view.phase}
          </p>
        </div>
        <TableSuit />
        <LogButton />
        <IconButton icon={Menu} label="Menu" onClick={() => table.open(<MenuDialog />)} />
      </header>
      <Offline />
      <main class="phone-main">
        <div class="phone-board">
          <Figures kind="foes" />
          <Figures kind="party" />
          {storyShows(table) && <Story />}
          <Latest />
          <Inbox />
        </div>
        <Paper />
      </main>
      <section class="bottom-panel" aria-label="Your hand">
        <PassButtons />
        <Oracle />
        <PostTabs />
        <PostControls />
      </section>
    </div>
  );
}

function LogButton() {
  const table = useTable();
  const unread =
    (table.line.entries.value.findLast((entry) => isTalk(entry) && entry.kind !== "post")?.seq ?? 0) >
    table.line.read.value;
  const open = () => table.open(<LogDialog />);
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
