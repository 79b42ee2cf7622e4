import {
  BookOpen,
  Drama,
  FlaskConical,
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
import { go } from "../../lib/route";
import { DevicePrefs } from "../../ui/DevicePrefs";
import { Listed } from "../../ui/Listed";
import { GuestDialog } from "../campaign/Borrowed";
import { DisplayDialog } from "../campaign/Display";
import { JournalDialog } from "../campaign/JournalDialog";
import { OverrideDialog } from "../campaign/OverrideDialog";
import { PrintDialog } from "../campaign/Print";
import { UndoListed } from "../campaign/Undo";
import { GM, TableDialog, useTable } from "../context";
import { DiscardsDialog } from "../felt/Piles";
import { useTurn } from "../play/turn";
import { BinderDialog } from "../story/BinderDialog";
import { InviteDialog } from "./Invite";
import { RulesDialog } from "./RulesDialog";
import { HeroDialog, SeatsDialog } from "./SeatsDialog";
import { OptionsDialog, SettingsDialog } from "./SettingsDialog";
import { SheetDialog, StandingOrders } from "./SheetDialog";

export function MenuDialog() {
  const table = useTable();
  const { post = GM } = useTurn();
  const { host, gm } = table.seat;
  const opens = (dialog: ComponentChildren) => () => table.open(dialog);
  const orders = (
    <TableDialog title="When to ask me">
      <StandingOrders id={post} />
    </TableDialog>
  );
  const hasOrders = table.room.orders?.some(({ character, offered }) => character === post && offered.length > 0);
  return (
    <TableDialog title="Menu" shape="broad">
      <div class="columns">
        <UndoListed />
        {gm && (
          <Listed
            icon={Pencil}
            label="Override"
            hint="Overrule the rules, or go back"
            onClick={opens(<OverrideDialog />)}
          />
        )}
        {post > 0 && (
          <Listed
            icon={ScrollText}
            label={`${table.figure(post).name}’s sheet`}
            hint="Powers, spells and gear"
            onClick={opens(<SheetDialog id={post} />)}
          />
        )}
        {hasOrders && (
          <Listed
            icon={ListChecks}
            label="Standing orders"
            hint="When to ask you, and what to do unasked"
            onClick={opens(orders)}
          />
        )}
        <Listed
          icon={NotebookText}
          label={gm ? "Your binder" : "Handouts and notes"}
          hint={gm && "Scenes, encounters, handouts and notes"}
          onClick={opens(<BinderDialog />)}
        />
        <Listed
          icon={History}
          label="The story so far"
          hint="A recap, and the whole log to search"
          onClick={opens(<JournalDialog />)}
        />
        {host ? (
          <Listed
            icon={FlaskConical}
            label="Homebrew"
            hint="Your packs, and new classes and foes"
            onClick={opens(<HomebrewDialog show={({ PacksDialog }) => <PacksDialog />} />)}
          />
        ) : (
          post > 0 &&
          table.hasGM && (
            <Listed
              icon={FlaskConical}
              label="Homebrew"
              hint="Invent a class or more, for the GM to approve"
              onClick={opens(<HomebrewDialog show={({ ProposeDialog }) => <ProposeDialog character={post} />} />)}
            />
          )
        )}
        <Listed icon={BookOpen} label="Rule book" onClick={opens(<RulesDialog />)} />
        <Listed icon={Layers} label="Discards" onClick={opens(<DiscardsDialog />)} />
        {host && <Listed icon={QrCode} label="Invite a player" onClick={opens(<InviteDialog />)} />}
        {host && table.solo && table.solo !== "journal" && (
          <Listed
            icon={Drama}
            label={gm ? "Let Deckhand be the GM" : "Take the GM’s seat"}
            hint={gm ? undefined : "Run the rest of the story yourself"}
            onClick={() => table.act({ type: "take-gm", on: !gm }).then((done) => done && table.open())}
          />
        )}
        <Listed icon={Users} label="Who is here" onClick={opens(<SeatsDialog />)} />
        {(table.hasGM || table.solo) && (
          <Listed
            icon={UserPlus}
            label="Add a hero"
            hint="One person can run several"
            onClick={opens(<HeroDialog />)}
          />
        )}
        <Listed
          icon={Smartphone}
          label="Share this device"
          hint="For a friend with no phone"
          onClick={opens(<GuestDialog />)}
        />
        {host && <Listed icon={Tv} label="Show on a television" onClick={opens(<DisplayDialog />)} />}
        <Listed icon={Printer} label="Print" hint="Rules and sheets, for real cards" onClick={opens(<PrintDialog />)} />
        <Listed icon={SlidersHorizontal} label="Rule options" onClick={opens(<OptionsDialog />)} />
        {host && <Listed icon={Settings} label="Table settings" onClick={opens(<SettingsDialog />)} />}
        <Listed
          icon={House}
          label="Home"
          hint={host ? "Where tables are exported, archived and deleted" : "Your seat is kept"}
          onClick={() => go("")}
        />
      </div>
      <DevicePrefs />
    </TableDialog>
  );
}
