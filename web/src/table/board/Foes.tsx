import { Face } from "../../art";
import { Toolbar } from "../../ui/Toolbar";
import type { CharacterView } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { useTurn } from "../play/turn";
import { usePlayback } from "./playback";
import { Rows } from "./Rows";
import { participants } from "./results";
import { Tile } from "./Tile";

/** The foes, as large as the room allows. While any still stand, the defeated shrink to one place at the side. */
export function Foes() {
  const table = useTable();
  const { move } = useTurn();
  const { displayed, playing } = usePlayback();
  const foes = table.characters.filter(({ foe }) => foe).map(displayed);
  if (foes.length === 0) return null;
  const needed = [...(move?.targets?.options ?? []), ...(playing ? participants(playing) : [])];
  const anyStands = foes.some(({ out }) => !out);
  const defeated = foes.filter(({ id, out }) => out && anyStands && !needed.includes(id));
  const standing = foes.filter((foe) => !defeated.includes(foe));
  return (
    <Toolbar label="Foes" class={standing.length > 6 ? "foes foes--many" : "foes"}>
      <Rows characters={standing} order={["back", "front"]} />
      {defeated.length > 0 && <Defeated foes={defeated} />}
    </Toolbar>
  );
}

function Defeated({ foes }: { foes: CharacterView[] }) {
  const table = useTable();
  const [first] = foes;
  const dialog = (
    <TableDialog title="Out of the fight">
      <div class="party">
        {foes.map((foe) => (
          <Tile key={foe.id} character={foe} />
        ))}
      </div>
    </TableDialog>
  );
  return (
    <div class="defeated fitted-row--tiny">
      {first && foes.length === 1 ? (
        <Tile character={first} brief />
      ) : (
        <button type="button" class="tile tile--out" onClick={() => table.openDialog(dialog)}>
          <span class="token">
            <Face who={first?.face ?? ""} />
          </span>
          <span class="status">{foes.length} down</span>
        </button>
      )}
    </div>
  );
}
