import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classNames } from "../../art";
import { isWideScreen } from "../../lib/screen";
import type { CharacterView } from "../../wire.gen";
import { useTable } from "../context";
import { rowName } from "./cards";
import { HitButtons, HitsListButton, hasHitButtons } from "./HitButtons";
import { Tile } from "./Tile";
import { fitTiles, fitTilesWithButtons, hasRoomFor } from "./tileLayout";

/** About how wide a letter of a name is, in pixels. */
const LETTER_WIDTH = 6.5;

/** One side's tiles. At a table with a front and a back row, each row that has anyone in it is labelled. */
export function Rows({ characters, order }: { characters: CharacterView[]; order: string[] }) {
  if (!characters.some(({ row }) => row)) return <FittedRow characters={characters} />;
  const rows = order
    .map((name) => ({ name, members: characters.filter(({ row = "front" }) => row === name) }))
    .filter(({ members }) => members.length > 0);
  return (
    <div class="side-rows">
      <div>
        {rows.map(({ name, members }) => (
          <section key={name} class={`side-row side-row--${name}`} style={{ "--members": members.length }}>
            <h2>{rowName(name)}</h2>
            <FittedRow characters={members} />
          </section>
        ))}
      </div>
    </div>
  );
}

/** Tiles that fill whatever box the layout gives them, in as many lines as suit it. */
function FittedRow({ characters }: { characters: CharacterView[] }) {
  const table = useTable();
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
  const wantsButtons = characters.some((character) => hasHitButtons(table, character));
  const withButtons = wantsButtons ? fitTilesWithButtons(characters.length, box, roomy) : undefined;
  // With no room even for the list's button, hits are changed from each character's sheet.
  const needsList = wantsButtons && !withButtons && hasRoomFor(characters.length + 1, box);
  const { shape, width, height, face } = withButtons ?? fitTiles(characters.length + Number(needsList), box, roomy);
  const { place = { width, height }, buttons } = withButtons ?? {};
  const nameWidth = shape === "wide" ? width - face - 16 : width;
  const sizes = {
    "--place-width": `${place.width}px`,
    "--place-height": `${place.height}px`,
    "--tile-width": `${width}px`,
    "--tile-height": `${height}px`,
    "--portrait": `${face}px`,
    "--buttons-width": `${buttons?.width ?? 0}px`,
  };
  const names = classNames(`fitted-row fitted-row--${shape}`, buttons && `fitted-row--buttons-${buttons.side}`);
  return (
    <div ref={element} class={names} style={sizes}>
      {characters.map((character) => {
        const hasButtons = !!buttons && hasHitButtons(table, character);
        return (
          <div key={character.id} class="tile-place">
            <Tile
              character={character}
              brief={shape === "tiny"}
              numbered={shape === "tiny" || nameWidth < character.name.length * LETTER_WIDTH}
              roomy={roomy && face >= 56}
              besideButtons={hasButtons}
            />
            {hasButtons && <HitButtons character={character} width={buttons.width} />}
          </div>
        );
      })}
      {needsList && <HitsListButton />}
    </div>
  );
}
