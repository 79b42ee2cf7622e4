import { Smartphone } from "lucide-preact";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Face } from "../../art";
import { HeroPicker, useHeroChoice } from "../../join/HeroPicker";
import { useTitle } from "../../lib/hooks";
import { randomKey } from "../../lib/keys";
import { Button } from "../../ui/Button";
import type { Ask } from "../../wire.gen";
import type { Connection } from "../connection";
import { TableDialog, useTable } from "../context";
import { Targets } from "../play/MoveForm";

/** The seats that share this device. Each has a line of its own, so none is ever sent another's cards. */
export interface Device {
  others: Connection[];
  passTo: (line: Connection) => void;
  addGuest: (secret: string) => void;
}

export const DeviceContext = createContext<Device>({ others: [], passTo() {}, addGuest() {} });

function sitterOf(line: Connection): { name: string; face: string; awaited: boolean } {
  const { room, game } = line.update.value ?? {};
  const seat = room?.seats.find(({ id }) => id === room.you);
  const face = seat?.gm ? "gm" : game?.cast?.find(({ id }) => seat?.runs?.includes(id))?.face;
  const awaited = game?.roles?.some(({ actor }) => game.waiting?.includes(actor));
  return { name: seat?.name ?? "your friend", face: face ?? "gm", awaited: !!awaited };
}

/** Gold when the table waits for the friend and not for whoever is holding the device. */
export function PassButtons() {
  const table = useTable();
  const { others, passTo } = useContext(DeviceContext);
  if (others.length === 0) return null;
  return (
    <div class="pass-buttons">
      {others.map((line) => {
        const { name, awaited } = sitterOf(line);
        return (
          <Button
            key={line.secret}
            size="s"
            icon={Smartphone}
            go={awaited && table.awaited.length === 0}
            onClick={() => passTo(line)}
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
export function Cover({ line, onLift }: { line: Connection; onLift: () => void }) {
  const { name, face } = sitterOf(line);
  useTitle(`Pass to ${name}`);
  return (
    <main class="notice notice--cover table-surface">
      <Face who={face} />
      <h1>Pass to {name}</h1>
      <p>Everyone else, look away.</p>
      <Button go size="big" onClick={onLift}>
        I am {name}
      </Button>
    </main>
  );
}

export function GuestDialog() {
  const table = useTable();
  const { addGuest } = useContext(DeviceContext);
  const choice = useHeroChoice(table.data.catalog.classes, table.cast);
  const [secret] = useState(randomKey);
  const existing = table.cast.filter(({ id, foe }) => !foe && !table.role(id)).map(({ id }) => id);
  async function seat(who: Pick<Ask, "hero" | "character">) {
    if (!(await table.act({ type: "guest", secret, ...who }))) return;
    addGuest(secret);
    table.open();
  }
  function submit(event: Event) {
    event.preventDefault();
    void seat({ hero: choice.hero });
  }
  return (
    <TableDialog title="A friend on this device">
      <form class="form" onSubmit={submit}>
        <p class="muted small">You take turns holding it, and a cover keeps your hands apart.</p>
        {existing.length > 0 && (
          <details>
            <summary>They already have a hero</summary>
            <Targets
              choice={{ label: "Their hero", options: existing, min: 1, max: 1 }}
              chosen={[]}
              onChange={([character]) => seat({ character })}
            />
          </details>
        )}
        <HeroPicker choice={choice} />
        <div class="form__foot">
          <Button go size="big">
            Deal them in
          </Button>
        </div>
      </form>
    </TableDialog>
  );
}
