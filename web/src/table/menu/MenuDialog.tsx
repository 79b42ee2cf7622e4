import {
  BookOpen,
  House,
  Layers,
  ListChecks,
  QrCode,
  ScrollText,
  Settings,
  SlidersHorizontal,
  UserPlus,
  Users,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { go } from "../../lib/route";
import { DevicePrefs } from "../../ui/DevicePrefs";
import { GM, TableDialog, useTable } from "../context";
import { DiscardsDialog } from "../felt/Piles";
import { useTurn } from "../play/turn";
import { InviteDialog } from "./Invite";
import { Listed } from "./MoveList";
import { RulesDialog } from "./RulesDialog";
import { HeroDialog, SeatsDialog } from "./SeatsDialog";
import { OptionsDialog, SettingsDialog } from "./SettingsDialog";
import { SheetDialog, StandingOrders } from "./SheetDialog";

export function MenuDialog() {
  const table = useTable();
  const { post = GM } = useTurn();
  const { host } = table.seat;
  const opens = (dialog: ComponentChildren) => () => table.open(dialog);
  const orders = (
    <TableDialog title="When to ask me">
      <StandingOrders id={post} />
    </TableDialog>
  );
  const hasOrders = table.room.orders?.some(({ character, offered }) => character === post && offered.length > 0);
  return (
    <TableDialog title="Menu">
      <div>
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
        <Listed icon={BookOpen} label="Rule book" onClick={opens(<RulesDialog />)} />
        <Listed icon={Layers} label="Discards" onClick={opens(<DiscardsDialog />)} />
        {host && <Listed icon={QrCode} label="Invite a player" onClick={opens(<InviteDialog />)} />}
        <Listed icon={Users} label="Who is here" onClick={opens(<SeatsDialog />)} />
        <Listed icon={UserPlus} label="Add a hero" hint="One person can run several" onClick={opens(<HeroDialog />)} />
        <Listed icon={SlidersHorizontal} label="Rule options" onClick={opens(<OptionsDialog />)} />
        {host && <Listed icon={Settings} label="Table settings" onClick={opens(<SettingsDialog />)} />}
        <Listed icon={House} label="Home" hint="Your seat is kept" onClick={() => go("")} />
      </div>
      <DevicePrefs />
    </TableDialog>
  );
}
