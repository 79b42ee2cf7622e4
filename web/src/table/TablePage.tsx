import { useEffect, useRef, useState } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad } from "../lib/hooks";
import { guestsOf, rememberGuests, secretFor } from "../lib/keys";
import { blockUpgradeWhile, checkForUpgrade } from "../lib/upgrade";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Connection } from "./connection";
import { NoSeat } from "./NoSeat";
import { CoverScreen, type SharedDevice, SharedDeviceContext } from "./SharedDevice";

/** The table is most of the page's code, and an invite or the home page is usable without it. */
const loadTable = () => import("./SeatedTable");

/** Fetches the table's code while someone is still choosing a hero or a game. */
export function useTablePrefetch(isIdle: boolean): void {
  useEffect(() => {
    // A failure is reported if a table is opened.
    if (isIdle) document.fonts.ready.then(loadTable).catch(() => {});
  }, [isIdle]);
}

export function TablePage({ id }: { id: string }) {
  const { value: secret, error, retrying } = useLoad(async () => secretFor(id) ?? api.sitAsHost(id), [id]);
  if (secret) return <DeviceSeats id={id} secret={secret} />;
  if (retrying) return <Notice title="Waiting to get in">{error}</Notice>;
  return error ? <NoSeat table={id} /> : <Notice />;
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

/** Shows a notice until a seat's first update, the game's data and the table's code have come, and then the table. */
function SeatLoader({ connection }: { connection: Connection }) {
  const update = connection.update.value;
  const game = update?.room.game;
  const online = connection.online.value;
  const { value, error } = useLoad(async () => (game && online ? api.gameData(game) : undefined), [game, online]);
  // The table stays on the screen while this is loaded again.
  const lastData = useRef(value);
  lastData.current = value ?? lastData.current;
  const data = lastData.current;
  const code = useLoad(loadTable, []);
  const problem = connection.helloRefusal.value || error;

  if (connection.closedReason.value)
    return <Notice title="This seat is closed">{connection.closedReason.value}</Notice>;
  if (update && data && code.value)
    return <code.value.SeatedTable connection={connection} update={update} data={data} />;
  if (code.error) {
    return (
      <Notice title="The table did not load">
        <Button primary onClick={() => location.reload()}>
          Try again
        </Button>
      </Notice>
    );
  }
  if (problem) return <Notice title="Waiting to get in">{problem}</Notice>;
  return <Notice>Reaching the table. If this lasts, check that Deckhand is running.</Notice>;
}
