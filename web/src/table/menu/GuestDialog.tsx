import { useContext, useState } from "preact/hooks";
import { HeroPicker, useHeroChoice } from "../../join/HeroPicker";
import { randomKey } from "../../lib/keys";
import { Button } from "../../ui/Button";
import type { Ask } from "../../wire.gen";
import { isDuel, TableDialog, useTable } from "../context";
import { TargetPicker } from "../play/TargetPicker";
import { SharedDeviceContext } from "../SharedDevice";
import { offeredClasses } from "./classes";

export function GuestDialog() {
  const table = useTable();
  const { addGuest } = useContext(SharedDeviceContext);
  const choice = useHeroChoice(offeredClasses(table), table.characters);
  const [secret] = useState(randomKey);
  const isHostsOwn = (id: number) => !table.hasGM && table.seatOf(id)?.host && !table.seatOf(id)?.away;
  const existing = table.characters
    .filter(({ id, foe }) => !foe && !table.role(id) && !isHostsOwn(id))
    .map(({ id }) => id);
  const full = isDuel(table) && table.characters.length >= 2;
  async function seat(who: Pick<Ask, "hero" | "character">) {
    const seated = await table.act({ type: "guest", secret, ...who });
    if (!seated) return;
    addGuest(secret);
    table.closeDialog();
  }
  function submit(event: Event) {
    event.preventDefault();
    void seat({ hero: choice.hero });
  }
  if (!choice.chosen) return null;
  return (
    <TableDialog title="A friend on this device">
      <form class="form" onSubmit={submit}>
        <p class="muted small">You take turns holding it, and a cover keeps your hands apart.</p>
        {full && <p class="traits">This duel has both its players.</p>}
        {existing.length > 0 && (
          <details open={full}>
            <summary>They already have a hero</summary>
            <TargetPicker
              choice={{ label: "Their hero", options: existing, min: 1, max: 1 }}
              chosen={[]}
              onChange={([character]) => seat({ character })}
            />
          </details>
        )}
        {!full && (
          <>
            <HeroPicker choice={choice} />
            <div class="form__foot">
              <Button primary size="big">
                Deal them in
              </Button>
            </div>
          </>
        )}
      </form>
    </TableDialog>
  );
}
