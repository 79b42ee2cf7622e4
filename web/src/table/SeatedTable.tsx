import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { useReturnToEditor } from "../homebrew/Lazy";
import { isWideScreen } from "../lib/screen";
import { DroppedPicture } from "../picture/DroppedPicture";
import { ShownPicture } from "../picture/ShownPicture";
import type { GameData, Update } from "../wire.gen";
import { Announcer } from "./Announcer";
import { ComingBack } from "./away/ComingBack";
import { choiceFinder } from "./catalog";
import type { Connection } from "./connection";
import { Table, TableContext, useTable } from "./context";
import { LaptopTable } from "./LaptopTable";
import { DuelInvite, HeroDialog } from "./menu/HeroDialog";
import { PhoneTable } from "./PhoneTable";
import { ChoiceSource } from "./play/LongChoices";
import { TurnProvider } from "./play/turn";
import { useScreenAwake } from "./screenAwake";
import { TelevisionTable } from "./TelevisionTable";

interface SeatedTableProps {
  connection: Connection;
  update: Update;
  data: GameData;
}

export function SeatedTable({ connection, update, data }: SeatedTableProps) {
  const choicesOf = useCallback((rest: string) => choiceFinder(connection, rest), [connection]);
  const [dialog, open] = useState<ComponentChildren>();
  const table = useMemo(() => new Table(connection, data, update, (next) => open(next)), [connection, data, update]);
  return (
    <TableContext.Provider value={table}>
      <ChoiceSource.Provider value={choicesOf}>
        <TurnProvider>
          <Layout />
          <Announcer />
          {dialog}
          <ComingBack />
          <DroppedPicture />
          <ShownPicture />
        </TurnProvider>
      </ChoiceSource.Provider>
    </TableContext.Provider>
  );
}

function Layout() {
  const table = useTable();
  useFirstSteps(table);
  useScreenAwake();
  useReturnToEditor();
  if (!isWideScreen.value) return <PhoneTable />;
  return table.seat.display ? <TelevisionTable /> : <LaptopTable />;
}

/** Whoever starts a table with no GM is led to pick a hero, and for a duel to invite someone. */
function useFirstSteps(table: Table): void {
  const step = firstStep(table);
  useEffect(() => {
    if (!step) return;
    table.openDialog(step === "hero" ? <HeroDialog /> : <DuelInvite />);
    return () => table.closeDialog();
  }, [step]);
}

function firstStep(table: Table): "hero" | "invite" | undefined {
  const hostPlays = !table.hasGM || table.solo === "journal";
  if (!table.seat.host || !hostPlays || table.characters.length >= 2) return undefined;
  if (!table.seat.runs) return "hero";
  return table.solo ? undefined : "invite";
}
