import { Smartphone } from "lucide-preact";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect } from "preact/hooks";
import { Face } from "../art";
import { useTitle } from "../lib/hooks";
import { Button } from "../ui/Button";
import type { Connection } from "./connection";
import { useTable } from "./context";

/** The seats that share this device. Each has its own connection, so none is ever sent another's cards. */
export interface SharedDevice {
  others: Connection[];
  passTo: (connection: Connection) => void;
  addGuest: (secret: string) => void;
}

export const SharedDeviceContext = createContext<SharedDevice>({ others: [], passTo() {}, addGuest() {} });

function seatSummary(connection: Connection): { name: string; face: string; awaited: boolean } {
  const { room, game } = connection.update.value ?? {};
  const seat = room?.seats.find(({ id }) => id === room.you);
  const face = seat?.gm ? "gm" : game?.cast?.find(({ id }) => seat?.runs?.includes(id))?.face;
  const awaited = game?.roles?.some(({ actor }) => game.waiting?.includes(actor));
  return { name: seat?.name ?? "your friend", face: face ?? "gm", awaited: !!awaited };
}

/** The version at which the device last changed seat by itself, for each table. A seat picked since then stays. */
const followedAt = new Map<string, number>();

/** A button for each other seat on this device. It is gold when the table waits for that seat and not for this one. */
export function PassButtons() {
  const table = useTable();
  const { others, passTo } = useContext(SharedDeviceContext);
  // Real cards are in people's hands, so the device has nothing to hide and follows whoever is awaited.
  const next = others.find((connection) => seatSummary(connection).awaited);
  const isInStep = next?.update.value?.room.version === table.room.version;
  const shouldFollow = table.hasRealCards && table.awaited.length === 0 && isInStep;
  useEffect(() => {
    const isNews = followedAt.get(table.room.id) !== table.room.version;
    if (!next || !shouldFollow || !isNews) return;
    followedAt.set(table.room.id, table.room.version);
    passTo(next);
  }, [shouldFollow, table.room.version]);
  if (others.length === 0) return null;
  return (
    <div class="pass-buttons">
      {others.map((connection) => {
        const { name, awaited } = seatSummary(connection);
        return (
          <Button
            key={connection.secret}
            size="s"
            icon={Smartphone}
            primary={awaited && table.awaited.length === 0}
            onClick={() => passTo(connection)}
          >
            Pass to {name}
            {awaited && " · their move"}
          </Button>
        );
      })}
    </div>
  );
}

/** Shown in place of the table while the device changes hands. */
export function CoverScreen({ connection, onUncover }: { connection: Connection; onUncover: () => void }) {
  const { name, face } = seatSummary(connection);
  const hasRealCards = connection.update.value?.room.deck === "real";
  useTitle(`Pass to ${name}`);
  useLayoutEffect(() => {
    if (hasRealCards) onUncover();
  });
  return (
    <main class="notice notice--cover table-surface">
      <Face who={face} />
      <h1>Pass to {name}</h1>
      <p>Everyone else, look away.</p>
      <Button primary size="big" onClick={onUncover}>
        I am {name}
      </Button>
    </main>
  );
}
