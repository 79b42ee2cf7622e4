import { ABBEY } from "./abbey";
import { BADLANDS } from "./badlands";
import { CELLARS } from "./cellars";
import { FRONTIER } from "./frontier";
import { HALLS } from "./halls";
import { MINE } from "./mine";
import { MINE_ROOMS } from "./mineRooms";
import type { Places } from "./parts/canvas";
import { PASSAGES } from "./passages";
import { RAILROAD } from "./railroad";
import { TOWN } from "./town";
import { VALLEY } from "./valley";

/** The built-in pictures, by what follows `art:` in their names. */
export const PLACES: Places = {
  ...VALLEY,
  ...TOWN,
  ...ABBEY,
  ...PASSAGES,
  ...CELLARS,
  ...HALLS,
  ...BADLANDS,
  ...FRONTIER,
  ...RAILROAD,
  ...MINE,
  ...MINE_ROOMS,
};
