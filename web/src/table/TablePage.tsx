import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad } from "../lib/hooks";
import { guestsOf, rememberGuests, secretFor } from "../lib/keys";
import { wide } from "../lib/prefs";
import { holdUpgrade, lookForUpgrade } from "../lib/upgrade";
import { Notice } from "../ui/Notice";
import type { GameData, Update } from "../wire.gen";
import { Announcer } from "./Announcer";
import { Cover, type Device, DeviceContext } from "./campaign/Borrowed";
import { DisplayTable } from "./campaign/Display";
import { useRecap } from "./campaign/JournalDialog";
import { Connection } from "./connection";
import { Table, TableContext, useTable } from "./context";
import { LaptopTable } from "./LaptopTable";

import { DuelInvite, HeroDialog } from "./menu/SeatsDialog";
import { PhoneTable } from "./PhoneTable";
import { TurnProvider } from "./play/turn";

export function TablePage({ id }: { id: string }) {
  const { value: secret, error, retrying } = useLoad(async () => secretFor(id) ?? api.sitAsHost(id), [id]);
  if (secret) return <Sitters id={id} secret={secret} />;
  if (retrying) return <Notice title="Waiting to get in">{error}</Notice>;
  return (
    <Notice title={error && "You have no seat here"}>{error && "Ask the GM for the invite or its QR code."}</Notice>
  );
}

/** The tab's own seat and those of any friends who share the device, of which one is shown at a time. */
function Sitters({ id, secret }: { id: string; secret: string }) {
  const [lines, setLines] = useState(() => [secret, ...guestsOf(secret)].map((one) => new Connection(id, one)));
  // After a reload nobody knows who is holding a shared device, so it starts covered.
  const [holder, setHolder] = useState({ line: lines[0], covered: lines.length > 1 });
  const open = lines.filter(({ ended }) => !ended.value);
  const gone = !!holder.line?.ended.value && open.length > 0;
  const line = gone ? open[0] : holder.line;
  const toClose = useRef(lines);
  toClose.current = lines;
  useEffect(
    () => () => {
      for (const one of toClose.current) one.close();
    },
    [],
  );
  useEffect(() => {
    rememberGuests(
      secret,
      open.map((one) => one.secret).filter((other) => other !== secret),
    );
  }, [open.length]);
  useEffect(() => holdUpgrade(() => lines.some(({ pending, ended }) => pending.value > 0 && !ended.value)), [lines]);
  const online = line?.online.value;
  useEffect(() => void (online && lookForUpgrade()), [online]);

  if (!line) return null;
  if (holder.covered || gone) return <Cover line={line} onLift={() => setHolder({ line, covered: false })} />;
  const device: Device = {
    others: open.filter((other) => other !== line),
    passTo: (next) => setHolder({ line: next, covered: true }),
    addGuest: (guest) => setLines([...lines, new Connection(id, guest)]),
  };
  return (
    <DeviceContext.Provider value={device}>
      <Seated key={line.secret} line={line} />
    </DeviceContext.Provider>
  );
}

function Seated({ line }: { line: Connection }) {
  const update = line.update.value;
  const game = update?.room.game;
  const online = line.online.value;
  const { value, error } = useLoad(async () => (game && online ? api.gameData(game) : undefined), [game, online]);
  // The table stays on the screen while this is loaded again.
  const kept = useRef(value);
  kept.current = value ?? kept.current;
  const data = kept.current;
  const trouble = line.trouble.value || error;

  if (line.ended.value) return <Notice title="This seat is closed">{line.ended.value}</Notice>;
  if (update && data) return <Live line={line} update={update} data={data} />;
  if (trouble) return <Notice title="Waiting to get in">{trouble}</Notice>;
  return <Notice>Reaching the table. If this lasts, check that Deckhand is running.</Notice>;
}

/** The game's data, with the classes and foes of the table's own packs, and a GM's notes on foes, once those have come. */
function useHomebrew(line: Connection, { room }: Update, data: GameData): GameData {
  const stamps = room.packs?.map(({ stamp }) => stamp).join();
  const host = room.seats.some(({ id, host }) => host && id === room.you);
  const gm = room.seats.some(({ id, gm }) => gm && id === room.you);
  const { value: catalog } = useLoad(
    async () => (stamps || gm ? (await line.ask({ type: "catalog" })).catalog : undefined),
    [stamps, host, gm],
  );
  return useMemo(() => (catalog ? { ...data, catalog } : data), [data, catalog]);
}

function Live({ line, update, data: builtIn }: { line: Connection; update: Update; data: GameData }) {
  const data = useHomebrew(line, update, builtIn);
  const [dialog, open] = useState<ComponentChildren>();
  const table = useMemo(() => new Table(line, data, update, (next) => open(next)), [line, data, update]);
  return (
    <TableContext.Provider value={table}>
      <TurnProvider>
        <Layout />
        <Announcer />
        {dialog}
      </TurnProvider>
    </TableContext.Provider>
  );
}

function Layout() {
  const table = useTable();
  useFirstSteps(table);
  useRecap();
  if (!wide.value) return <PhoneTable />;
  return table.seat.display ? <DisplayTable /> : <LaptopTable />;
}

/** Whoever starts a table with no GM is led to pick a hero, and for a duel to invite someone. */
function useFirstSteps(table: Table): void {
  const starting = table.seat.host && (!table.hasGM || table.solo === "journal") && table.cast.length < 2;
  const step = starting && (!table.seat.runs ? "hero" : !table.solo && "invite");
  useEffect(() => {
    if (!step) return;
    table.open(step === "hero" ? <HeroDialog /> : <DuelInvite />);
    return () => table.open();
  }, [step]);
}
