import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad } from "../lib/hooks";
import { forgetPass, secretFor } from "../lib/keys";
import { wide } from "../lib/prefs";
import { Notice } from "../ui/Notice";
import type { GameData, Update } from "../wire.gen";
import { Announcer } from "./Announcer";
import { Connection } from "./connection";
import { Table, TableContext } from "./context";
import { LaptopTable } from "./LaptopTable";
import { InviteDialog } from "./menu/Invite";
import { HeroDialog } from "./menu/SeatsDialog";
import { PhoneTable } from "./PhoneTable";
import { TurnProvider } from "./play/turn";

export function TablePage({ id }: { id: string }) {
  const { value: secret, error } = useLoad(async () => secretFor(id) ?? api.sitAsHost(id), [id]);
  if (secret) return <Seated id={id} secret={secret} />;
  return (
    <Notice title={error && "You have no seat here"}>{error && "Ask the GM for the invite or its QR code."}</Notice>
  );
}

function Seated({ id, secret }: { id: string; secret: string }) {
  const line = useMemo(() => new Connection(id, secret), [id, secret]);
  const update = line.update.value;
  const ended = line.ended.value;
  const game = update?.room.game;
  const online = line.online.value;
  const [data, setData] = useState<GameData>();
  useEffect(() => () => line.close(), [line]);
  useEffect(() => {
    // A failure means that the line is going down too, and its return tries again.
    if (game && online) api.gameData(game).then(setData, () => {});
  }, [game, online]);
  useEffect(() => {
    if (ended) forgetPass(id, secret);
  }, [ended, id, secret]);

  if (ended) return <Notice title="This seat is closed">{ended}</Notice>;
  if (!update || !data) return <Notice>Reaching the table. If this lasts, check that Deckhand is running.</Notice>;
  return <Live line={line} update={update} data={data} />;
}

function Live({ line, update, data }: { line: Connection; update: Update; data: GameData }) {
  const [dialog, open] = useState<ComponentChildren>();
  const table = useMemo(() => new Table(line, data, update, (next) => open(next)), [line, data, update]);
  useFirstSteps(table);
  return (
    <TableContext.Provider value={table}>
      <TurnProvider>
        {wide.value ? <LaptopTable /> : <PhoneTable />}
        <Announcer />
        {dialog}
      </TurnProvider>
    </TableContext.Provider>
  );
}

/** Whoever starts a table with no GM is led to pick a hero, and then to invite someone to play against. */
function useFirstSteps(table: Table): void {
  const starting = table.seat.host && !table.hasGM;
  const step = starting && (table.roles.length === 0 ? "hero" : table.cast.length === 1 && "invite");
  useEffect(() => {
    if (!step) return;
    table.open(step === "hero" ? <HeroDialog /> : <InviteDialog />);
    return () => table.open();
  }, [step]);
}
