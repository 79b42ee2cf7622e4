/** How a row of tiles fills its box. All lengths are in pixels. */
export interface TileLayout {
  /** "tall" has the words under the portrait, "wide" beside it, and "tiny" has only a portrait and a number. */
  shape: "tall" | "wide" | "tiny";
  width: number;
  height: number;
  face: number;
}

const TAP_SIZE = 44;
const LARGEST_FACE = 190;

/** The height of a name and a row of counters, and of a line of status, in ems. */
const WORDS_EMS = 2.8;
const STATUS_EMS = 1.1;

/** A tiny tile has no name, so a layout with names wins unless its portraits are under this share of the size. */
const TINY_WEIGHT = 0.3;

function shapesFor(width: number, height: number, statusLine: boolean): TileLayout[] {
  const ems = WORDS_EMS + (statusLine ? STATUS_EMS : 0);
  // In tiles.css an em is 8 pixels and a tenth of the portrait.
  const tall = Math.min(width * 0.68, (height - 6 - ems * 8) / (1 + ems / 10), LARGEST_FACE);
  const wide = Math.min(width * 0.3, height - 12, LARGEST_FACE);
  const layouts: TileLayout[] = [{ shape: "tiny", width, height, face: Math.min(width - 14, height - 17) }];
  if (width >= 66 && tall >= 30) layouts.push({ shape: "tall", width, height, face: tall });
  if (width >= 86) layouts.push({ shape: "wide", width, height, face: wide });
  return layouts;
}

const worth = ({ shape, face }: TileLayout): number => (shape === "tiny" ? face * TINY_WEIGHT : face);

/** The layout with the largest portraits that shows every tile. If none does, the smallest tiles scroll. */
export function fitTiles(count: number, box: { width: number; height: number }, statusLine: boolean): TileLayout {
  const layouts: TileLayout[] = [];
  for (let rows = 1; rows <= count && box.height / rows >= TAP_SIZE; rows++) {
    const width = Math.floor(box.width / Math.ceil(count / rows));
    if (width >= TAP_SIZE) layouts.push(...shapesFor(width, Math.floor(box.height / rows), statusLine));
  }
  const [best] = layouts.sort((a, b) => worth(b) - worth(a));
  return best ?? { shape: "tiny", width: TAP_SIZE, height: TAP_SIZE, face: 28 };
}
