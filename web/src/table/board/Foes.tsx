import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Face } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { Toolbar } from "../../ui/Toolbar";
import type { CharacterView } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { useTurn } from "../play/turn";
import { usePlayback } from "./playback";
import { participants } from "./results";
import { Tile } from "./Tile";
import { fitTiles } from "./tileLayout";

/** About how wide a letter of a name is, in pixels. */
const LETTER_WIDTH = 6.5;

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
      <FittedRow characters={standing} />
      {defeated.length > 0 && <Defeated foes={defeated} />}
    </Toolbar>
  );
}

/** Tiles that fill whatever box the layout gives them, in as many lines as suit it. */
export function FittedRow({ characters }: { characters: CharacterView[] }) {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const row = element.current;
    if (!row) return;
    // Both are rounded, and a tile that is a fraction too wide would wrap.
    const measure = () => setBox({ width: row.clientWidth - 1, height: row.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(row);
    measure();
    return () => observer.disconnect();
  }, []);
  // A phone writes a status across the portrait, which saves a line.
  const roomy = isWideScreen.value;
  const { shape, width, height, face } = fitTiles(characters.length, box, roomy);
  const nameWidth = shape === "wide" ? width - face - 16 : width;
  const sizes = { "--tile-width": `${width}px`, "--tile-height": `${height}px`, "--portrait": `${face}px` };
  return (
    <div ref={element} class={`fitted-row fitted-row--${shape}`} style={sizes}>
      {characters.map((character) => (
        <Tile
          key={character.id}
          character={character}
          brief={shape === "tiny"}
          numbered={shape === "tiny" || nameWidth < character.name.length * LETTER_WIDTH}
          roomy={roomy && face >= 56}
        />
      ))}
    </div>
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
