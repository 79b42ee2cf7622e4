import {
  Bell,
  BookOpen,
  BookX,
  Bot,
  Drama,
  FlaskConical,
  Hash,
  History,
  House,
  Layers,
  ListChecks,
  NotebookText,
  Pencil,
  Printer,
  QrCode,
  ScrollText,
  Settings,
  SlidersHorizontal,
  Smartphone,
  Tv,
  UserPlus,
  Users,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { HomebrewDialog } from "../../homebrew/Lazy";
import { navigate } from "../../lib/route";
import { DevicePrefs } from "../../ui/DevicePrefs";
import { ListItem } from "../../ui/ListItem";
import { DiscardsDialog } from "../board/Piles";
import { GM, isDuel, TableDialog, useTable } from "../context";
import { OverrideDialog } from "../gm/OverrideDialog";
import { JournalDialog } from "../log/JournalDialog";
import { LazyNoticesDialog, NOTICES_TITLE } from "../notices/NoticeOffer";
import { useTurn } from "../play/turn";
import { CountsDialog, mayCorrectCounts } from "../real/CountsDialog";
import { BinderDialog } from "../story/BinderDialog";
import { mayCoverForOthers } from "./AbsentPlayers";
import { CompanionsDialog } from "./CompanionsDialog";
import { DuelItems } from "./DuelItems";
import { GuestDialog } from "./GuestDialog";
import { HeroDialog } from "./HeroDialog";
import { InviteDialog } from "./Invite";
import { PrintDialog } from "./PrintDialog";
import { RuleOptionsDialog } from "./RuleOptionsDialog";
import { RulesDialog } from "./RulesDialog";
import { SeatsDialog } from "./SeatsDialog";
import { SettingsDialog } from "./SettingsDialog";
import { SheetDialog } from "./SheetDialog";
import { hasOrders, OrdersDialog } from "./StandingOrders";
import { TelevisionDialog } from "./TelevisionDialog";
import { UndoListItem } from "./Undo";

export function MenuDialog() {
  const table = useTable();
  const { tab = GM } = useTurn();
  const { host, gm } = table.seat;
  const isTryout = table.solo === "tryout";
  const isStory = !!table.solo && table.solo !== "journal" && !isTryout;
  const opens = (dialog: ComponentChildren) => () => table.openDialog(dialog);
  const ordersFor = hasOrders(table, tab) ? tab : GM;
  return (
    <TableDialog title="Menu" shape="broad">
      <div class="columns">
        <UndoListItem />
        {isDuel(table) && <DuelItems />}
        {gm && (
          <ListItem
            icon={Pencil}
            label="Override"
            hint="Overrule the rules, or go back"
            onClick={opens(<OverrideDialog />)}
          />
        )}
        {tab > 0 && (
          <ListItem
            icon={ScrollText}
            label={`${table.character(tab).name}’s sheet`}
            hint="Powers, spells and gear"
            onClick={opens(<SheetDialog id={tab} />)}
          />
        )}
        {hasOrders(table, ordersFor) && (
          <ListItem
            icon={ListChecks}
            label="Standing orders"
            hint="When to ask you, and what to do unasked"
            onClick={opens(<OrdersDialog id={ordersFor} />)}
          />
        )}
        <ListItem
          icon={NotebookText}
          label={gm ? "Your binder" : "Handouts and notes"}
          hint={gm && "Scenes, encounters, handouts and notes"}
          onClick={opens(<BinderDialog />)}
        />
        <ListItem
          icon={History}
          label="The story so far"
          hint="A recap, and the whole log to search"
          onClick={opens(<JournalDialog />)}
        />
        {!isTryout && <HomebrewItem character={tab} />}
        <ListItem icon={BookOpen} label="Rule book" onClick={opens(<RulesDialog />)} />
        <ListItem icon={Layers} label="Discards" onClick={opens(<DiscardsDialog />)} />
        {mayCorrectCounts(table) && (
          <ListItem
            icon={Hash}
            label="Correct a count"
            hint="A hand, the deck or the discards"
            onClick={opens(<CountsDialog />)}
          />
        )}
        {host && !isTryout && <ListItem icon={QrCode} label="Invite a player" onClick={opens(<InviteDialog />)} />}
        {host && isStory && (
          <ListItem
            icon={Drama}
            label={gm ? "Let Deckhand be the GM" : "Take the GM’s seat"}
            hint={gm ? undefined : "Run the rest of the story yourself"}
            onClick={() => table.actAndClose({ type: "take-gm", on: !gm })}
          />
        )}
        {host && table.room.handedToDeckhand && (
          <ListItem
            icon={BookX}
            label="End this story"
            hint="Go back to your own table and binder, with the same heroes"
            onClick={() => table.actAndClose({ type: "run" })}
          />
        )}
        {isStory && mayCoverForOthers(table) && (
          <ListItem
            icon={Bot}
            label="Companions"
            hint="Take one, or dismiss one"
            onClick={opens(<CompanionsDialog />)}
          />
        )}
        <ListItem icon={Bell} label={NOTICES_TITLE} onClick={opens(<LazyNoticesDialog />)} />
        <ListItem icon={Users} label="Who is here" onClick={opens(<SeatsDialog />)} />
        {(table.hasGM || table.solo) && (
          <ListItem
            icon={UserPlus}
            label="Add a hero"
            hint="One person can run several"
            onClick={opens(<HeroDialog />)}
          />
        )}
        {!isTryout && (
          <ListItem
            icon={Smartphone}
            label="Share this device"
            hint="For a friend with no phone"
            onClick={opens(<GuestDialog />)}
          />
        )}
        {host && !isTryout && <ListItem icon={Tv} label="Show on a television" onClick={opens(<TelevisionDialog />)} />}
        <ListItem
          icon={Printer}
          label="Print"
          hint="Rules and sheets, for real cards"
          onClick={opens(<PrintDialog />)}
        />
        <ListItem icon={SlidersHorizontal} label="Rule options" onClick={opens(<RuleOptionsDialog />)} />
        {host && <ListItem icon={Settings} label="Table settings" onClick={opens(<SettingsDialog />)} />}
        <ListItem
          icon={House}
          label="Home"
          hint={host ? "Where tables are exported, archived and deleted" : "Your seat is kept"}
          onClick={() => navigate("")}
        />
      </div>
      <DevicePrefs />
    </TableDialog>
  );
}

/** A host manages the table's packs. A player with a hero can propose a design, if there is a GM to approve it. */
function HomebrewItem({ character }: { character: number }) {
  const table = useTable();
  if (table.seat.host) {
    const packs = <HomebrewDialog show={({ PacksDialog }) => <PacksDialog />} />;
    return (
      <ListItem
        icon={FlaskConical}
        label="Homebrew"
        hint="Your packs, and new classes and foes"
        onClick={() => table.openDialog(packs)}
      />
    );
  }
  if (character <= 0 || !table.hasGM) return null;
  const proposal = <HomebrewDialog show={({ ProposeDialog }) => <ProposeDialog character={character} />} />;
  return (
    <ListItem
      icon={FlaskConical}
      label="Homebrew"
      hint="Invent a class or more, for the GM to approve"
      onClick={() => table.openDialog(proposal)}
    />
  );
}
