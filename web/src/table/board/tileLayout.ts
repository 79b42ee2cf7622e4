/** How a row of tiles fills its box. All lengths are in pixels. */
export interface TileLayout {
  /** "tall" has the words under the portrait, "wide" beside it, and "tiny" has only a portrait and a number. */
  shape: "tall" | "wide" | "tiny";
  width: number;
  height: number;
  face: number;
}

interface Box {
  width: number;
  height: number;
}

export const TAP_SIZE = 44;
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

/** The size of one place, for each way to divide a box among some tiles. */
function placesFor(count: number, box: Box): Box[] {
  const places: Box[] = [];
  for (let rows = 1; rows <= count && box.height / rows >= TAP_SIZE; rows++) {
    const width = Math.floor(box.width / Math.ceil(count / rows));
    if (width >= TAP_SIZE) places.push({ width, height: Math.floor(box.height / rows) });
  }
  return places;
}

export const hasRoomFor = (count: number, box: Box): boolean => placesFor(count, box).length > 0;

/** The layout with the largest portraits that shows every tile. If none does, the smallest tiles scroll. */
export function fitTiles(count: number, box: Box, statusLine: boolean): TileLayout {
  const layouts = placesFor(count, box).flatMap(({ width, height }) => shapesFor(width, height, statusLine));
  const [best] = layouts.sort((a, b) => worth(b) - worth(a));
  return best ?? { shape: "tiny", width: TAP_SIZE, height: TAP_SIZE, face: 28 };
}

/** A row's tiles, each in a place that also has the buttons for its hits. */
export interface LayoutWithButtons extends TileLayout {
  place: Box;
  buttons: { side: "below" | "beside"; width: number };
}

export const WIDEST_BUTTONS = 150;
/** From this width, a place has room beside its tile for the button that gives a hit back. */
const WIDE_PLACE = 200;

function layoutsWithButtons(place: Box, statusLine: boolean): LayoutWithButtons[] {
  const { width, height } = place;
  const below = { side: "below", width: Math.min(width, WIDEST_BUTTONS) } as const;
  const beside = { side: "beside", width: width >= WIDE_PLACE ? 2 * TAP_SIZE + 12 : TAP_SIZE } as const;
  const ways = [
    { buttons: below, tile: { width, height: height - TAP_SIZE } },
    { buttons: beside, tile: { width: width - beside.width, height } },
  ];
  return ways
    .filter(({ tile }) => Math.min(tile.width, tile.height) >= TAP_SIZE)
    .flatMap(({ buttons, tile }) =>
      shapesFor(tile.width, tile.height, statusLine).map((layout) => ({ ...trimmed(layout), place, buttons })),
    );
}

/** A tile with no more height than it needs, so that its buttons stay close to it. */
function trimmed(layout: TileLayout): TileLayout {
  const { shape, face, height } = layout;
  const words = shape === "tall" ? (WORDS_EMS + STATUS_EMS) * (8 + face / 10) : 0;
  return { ...layout, height: Math.min(height, Math.max(face + words + 17, TAP_SIZE)) };
}

/** A button beside a tile is easily taken for the next tile's, so below is better unless it costs this much portrait. */
const BESIDE_WEIGHT = 0.6;

function worthWithButtons(layout: LayoutWithButtons): number {
  return worth(layout) * (layout.buttons.side === "beside" ? BESIDE_WEIGHT : 1);
}

/** As fitTiles, leaving a finger's room for buttons. It is undefined if they would push a tile out of sight. */
export function fitTilesWithButtons(count: number, box: Box, statusLine: boolean): LayoutWithButtons | undefined {
  const layouts = placesFor(count, box).flatMap((place) => layoutsWithButtons(place, statusLine));
  return layouts.sort((a, b) => worthWithButtons(b) - worthWithButtons(a))[0];
}
