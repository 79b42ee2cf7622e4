import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useReturnToEditor } from "../homebrew/Lazy";
import * as api from "../lib/api";
import { useLoad } from "../lib/hooks";
import { guestsOf, rememberGuests, secretFor } from "../lib/keys";
import { isWideScreen } from "../lib/screen";
import { blockUpgradeWhile, checkForUpgrade } from "../lib/upgrade";
import { DroppedPicture } from "../picture/DroppedPicture";
import { ShownPicture } from "../picture/ShownPicture";
import { Notice } from "../ui/Notice";
import type { GameData, Update } from "../wire.gen";
import { Announcer } from "./Announcer";
import { Connection } from "./connection";
import { Table, TableContext, useTable } from "./context";
import { LaptopTable } from "./LaptopTable";
import { useRecap } from "./log/JournalDialog";
import { DuelInvite, HeroDialog } from "./menu/HeroDialog";
import { PhoneTable } from "./PhoneTable";
import { TurnProvider } from "./play/turn";
import { CoverScreen, type SharedDevice, SharedDeviceContext } from "./SharedDevice";
import { TelevisionTable } from "./TelevisionTable";

export function TablePage({ id }: { id: string }) {
  const { value: secret, error, retrying } = useLoad(async () => secretFor(id) ?? api.sitAsHost(id), [id]);
  if (secret) return <DeviceSeats id={id} secret={secret} />;
  if (retrying) return <Notice title="Waiting to get in">{error}</Notice>;
  return (
    <Notice title={error && "You have no seat here"}>{error && "Ask the GM for the invite or its QR code."}</Notice>
  );
}

/** The tab's own seat and those of any friends who share the device, of which one is shown at a time. */
function DeviceSeats({ id, secret }: { id: string; secret: string }) {
  const [connections, setConnections] = useState(() =>
    [secret, ...guestsOf(secret)].map((one) => new Connection(id, one)),
  );
  // After a reload nobody knows who is holding a shared device, so it starts covered.
  const [holder, setHolder] = useState({ connection: connections[0], covered: connections.length > 1 });
  const open = connections.filter(({ closedReason }) => !closedReason.value);
  const gone = !!holder.connection?.closedReason.value && open.length > 0;
  const connection = gone ? open[0] : holder.connection;
  const toClose = useRef(connections);
  toClose.current = connections;
  useEffect(() => {
    return () => {
      for (const one of toClose.current) one.close();
    };
  }, []);
  useEffect(() => {
    const guests = open.map((one) => one.secret).filter((other) => other !== secret);
    rememberGuests(secret, guests);
  }, [open.length]);
  useEffect(() => {
    const awaitsReply = ({ pending, closedReason }: Connection) => pending.value > 0 && !closedReason.value;
    return blockUpgradeWhile(() => connections.some(awaitsReply));
  }, [connections]);
  const online = connection?.online.value;
  useEffect(() => {
    // A server that has just come back may be a new version.
    if (online) void checkForUpgrade();
  }, [online]);

  if (!connection) return null;
  if (holder.covered || gone)
    return <CoverScreen connection={connection} onUncover={() => setHolder({ connection, covered: false })} />;
  const device: SharedDevice = {
    others: open.filter((other) => other !== connection),
    passTo: (next) => setHolder({ connection: next, covered: true }),
    addGuest: (guest) => setConnections([...connections, new Connection(id, guest)]),
  };
  return (
    <SharedDeviceContext.Provider value={device}>
      <SeatLoader key={connection.secret} connection={connection} />
    </SharedDeviceContext.Provider>
  );
}

/** Shows a notice until a seat's first update and the game's data have come, and then the table. */
function SeatLoader({ connection }: { connection: Connection }) {
  const update = connection.update.value;
  const game = update?.room.game;
  const online = connection.online.value;
  const { value, error } = useLoad(async () => (game && online ? api.gameData(game) : undefined), [game, online]);
  // The table stays on the screen while this is loaded again.
  const lastData = useRef(value);
  lastData.current = value ?? lastData.current;
  const data = lastData.current;
  const problem = connection.helloRefusal.value || error;

  if (connection.closedReason.value)
    return <Notice title="This seat is closed">{connection.closedReason.value}</Notice>;
  if (update && data) return <LoadedTable connection={connection} update={update} data={data} />;
  if (problem) return <Notice title="Waiting to get in">{problem}</Notice>;
  return <Notice>Reaching the table. If this lasts, check that Deckhand is running.</Notice>;
}

/**
 * The game's data, with the catalog replaced by this seat's own once it has come. That adds the table's packs and, for
 * a GM, the notes on foes.
 */
function useTableCatalog(connection: Connection, { room }: Update, data: GameData): GameData {
  const stamps = room.packs?.map(({ stamp }) => stamp).join();
  const host = room.seats.some(({ id, host }) => host && id === room.you);
  const gm = room.seats.some(({ id, gm }) => gm && id === room.you);
  async function loadCatalog() {
    if (!stamps && !gm) return undefined;
    const reply = await connection.ask({ type: "catalog" });
    return reply.catalog;
  }
  const { value: catalog } = useLoad(loadCatalog, [stamps, host, gm]);
  return useMemo(() => (catalog ? { ...data, catalog } : data), [data, catalog]);
}

function LoadedTable({
  connection,
  update,
  data: builtIn,
}: {
  connection: Connection;
  update: Update;
  data: GameData;
}) {
  const data = useTableCatalog(connection, update, builtIn);
  const [dialog, open] = useState<ComponentChildren>();
  const table = useMemo(() => new Table(connection, data, update, (next) => open(next)), [connection, data, update]);
  return (
    <TableContext.Provider value={table}>
      <TurnProvider>
        <Layout />
        <Announcer />
        {dialog}
        <DroppedPicture />
        <ShownPicture />
      </TurnProvider>
    </TableContext.Provider>
  );
}

function Layout() {
  const table = useTable();
  useFirstSteps(table);
  useRecap();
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
