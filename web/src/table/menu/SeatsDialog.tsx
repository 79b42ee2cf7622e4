import { useState } from "preact/hooks";
import { HeroPicker, useHeroChoice } from "../../join/HeroPicker";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { TableDialog, useTable } from "../context";
import { RelinkDialog } from "./Invite";

export function SeatsDialog() {
  const table = useTable();
  const [doomed, setDoomed] = useState("");
  return (
    <TableDialog title="Who is here">
      <ul>
        {table.room.seats.map((seat) => (
          <li key={seat.id} class="listed">
            <span class="grow">
              <b>
                {seat.name} {seat === table.seat && "(you)"} {seat.away && <span class="tag tag--harm">Away</span>}
              </b>
              <small>
                {seat.runs?.length ? `Runs ${listOf(seat.runs.map((id) => table.figure(id).name))}` : "Holds no cards"}
              </small>
            </span>
            {table.seat.host && !seat.host && (
              <>
                <Button size="s" onClick={() => table.open(<RelinkDialog seat={seat} />)}>
                  Rejoin link
                </Button>
                <Button
                  size="s"
                  onClick={() =>
                    doomed === seat.id ? table.act({ type: "remove", seat: seat.id }) : setDoomed(seat.id)
                  }
                >
                  {doomed === seat.id ? "Really remove?" : "Remove"}
                </Button>
              </>
            )}
          </li>
        ))}
      </ul>
    </TableDialog>
  );
}

export function HeroDialog() {
  const table = useTable();
  const choice = useHeroChoice(table.data.catalog.classes, table.cast);
  async function add(event: Event) {
    event.preventDefault();
    // With no GM the invite takes this dialog's place.
    if ((await table.act({ type: "hero", hero: choice.hero })) && table.hasGM) table.open();
  }
  return (
    <TableDialog title="A hero for you to play">
      <form class="form" onSubmit={add}>
        <HeroPicker choice={choice} />
        <div class="form__foot">
          <Button go size="big">
            Deal me in
          </Button>
        </div>
      </form>
    </TableDialog>
  );
}
