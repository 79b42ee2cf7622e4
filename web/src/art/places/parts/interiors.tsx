import type { ComponentChildren } from "preact";
import { Line } from "../../shapes";
import { Canvas, DARK_WOOD, Mirrored, Repeated, Shade, WOOD } from "./canvas";

export interface Palette {
  wall: string;
  floor: string;
  /** The nearest shapes, and the deepest shadows. */
  dark: string;
}

export const SLATE: Palette = { wall: "#41566b", floor: "#566b7c", dark: "#18222f" };
export const MOSS: Palette = { wall: "#3c5a4c", floor: "#55705a", dark: "#15241f" };
export const PLUM: Palette = { wall: "#55436f", floor: "#6a5781", dark: "#201a30" };
export const EMBER: Palette = { wall: "#6f3b30", floor: "#87503a", dark: "#2a1618" };
export const OCHRE: Palette = { wall: "#7a6040", floor: "#94774c", dark: "#2c2018" };
export const TEAL: Palette = { wall: "#27585f", floor: "#3b7273", dark: "#0e242b" };

interface Interior {
  palette: Palette;
  children: ComponentChildren;
}

/** The lines of a floor that begins at y = 122, drawn towards the middle of the back wall. */
const FLOOR_LINES = "M140 122l-22 58M100 122l-66 58M60 122l-60 32";

/** A stone cellar, seen through an arch. */
export function Vault({ palette, children }: Interior) {
  return (
    <Canvas background={palette.wall}>
      <path fill={palette.floor} d="M0 122h320v58H0z" />
      <Shade d="M104 122V74a56 52 0 0 1 112 0v48z" />
      <Mirrored>
        <Shade d="M40 122V84a22 24 0 0 1 44 0v38zM70 36h16v7H70zM80 45h16v7H80zM52 48h12v6H52zM88 100h12v6H88z" />
        <Line stroke={palette.wall} d={`${FLOOR_LINES}M0 135h160M0 155h160`} width={0.8} />
      </Mirrored>
      {children}
      <Mirrored>
        <path fill={palette.dark} d="M0 0h161v4Q44 4 22 68h5v7h-5v88h6v17H0z" />
      </Mirrored>
    </Canvas>
  );
}

/** A room of boards and beams. */
export function Room({ palette, children }: Interior) {
  return (
    <Canvas background={palette.wall}>
      <path fill={palette.floor} d="M0 122h320v58H0z" />
      <Shade d="M40 96h240v26H40z" />
      <Mirrored>
        <Line stroke={palette.wall} d={`${FLOOR_LINES}M120 122l-44 58M80 122l-80 52`} width={0.8} />
        <path fill={palette.wall} d="M0 0h40v122L0 150z" />
        <Shade d="M0 0h40v122L0 150zM0 0h160v18H40z" />
      </Mirrored>
      {children}
      <Mirrored>
        <path fill={palette.dark} d="M0 0h161v8H48L10 44v136H0z" />
        <path fill={palette.wall} d="M10 8h26L10 33z" />
      </Mirrored>
    </Canvas>
  );
}

/** A chamber of bare rock. */
export function Cave({ palette, children }: Interior) {
  return (
    <Canvas background={palette.wall}>
      <Shade d="M50 126l8-56 30-34 62-14 74 10 36 36 12 58z" />
      <Shade d="M104 126l6-44 24-24 44-4 28 26 10 46z" />
      <path fill={palette.floor} d="M0 126l80-5 90 3 80-4 70 6v54H0z" />
      <Shade d="M50 150l16-4 14 5zM230 142l14-4 18 5zM120 168l22-4 14 5z" />
      {children}
      <path
        fill={palette.dark}
        d="M0 0h320v180h-44l20-22 6-56-12-42-18-24-6 16-8-28-40-12-6 12-7-14-84-2-7 16-7-13-44 12-7 22-6-14-22 32-10 50 8 44 24 23H0z"
      />
    </Canvas>
  );
}

/** A mine's gallery, with two sets of props. */
export function Gallery({ palette, children }: Interior) {
  return (
    <Cave palette={palette}>
      <Mirrored>
        <path fill={DARK_WOOD} d="M98 124l5-74h-6v-6h64v6h-52l-4 74z" />
        <path fill={WOOD} d="M50 144l9-116H48V18h113v10H88L68 50l-7 94z" />
        <Shade d="M57 144l8-116h96v-3H62z" />
      </Mirrored>
      {children}
    </Cave>
  );
}

/** A track that runs from the middle of a back wall to the foot of the picture. */
export function Rails() {
  return (
    <>
      <path fill={DARK_WOOD} d="M144 127h32v2h-32zM136 137h48v3h-48zM126 150h68v4h-68zM112 167h96v6h-96z" />
      <Mirrored>
        <path fill="#9fafbc" d="M152 123h1l-29 57h-4z" />
      </Mirrored>
    </>
  );
}

/** Three shelves across the middle of a back wall. What stands on the top one, at y = 54, stands on them all. */
export function Shelves({ children }: { children: ComponentChildren }) {
  return (
    <>
      <Shade d="M92 28h136v96H92z" />
      <Repeated times={3} drop={28}>
        {children}
        <path fill={WOOD} d="M90 54h140v4H90z" />
      </Repeated>
      <path fill={DARK_WOOD} d="M87 26h146v100h-5V31H92v95h-5z" />
    </>
  );
}
