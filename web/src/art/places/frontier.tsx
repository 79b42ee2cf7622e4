import { CREAM, GOLD, INK, Line } from "../shapes";
import { Storefront, Wagon } from "./parts/buildings";
import {
  Beam,
  BONE,
  Canvas,
  DARK_WOOD,
  FLAME,
  Glow,
  LAMPLIGHT,
  Mirrored,
  type Places,
  RED,
  Repeated,
  Shade,
  STEEL,
  WOOD,
} from "./parts/canvas";
import { OCHRE, Room } from "./parts/interiors";
import { Cloud, Ground, Haze, Mesas, Tree, Verge } from "./parts/land";
import { Barrel, Books, Chair, Crate, Door, Window } from "./parts/props";

/** The houses and public rooms of a western town. */
export const FRONTIER: Places = {
  "gun-shop": {
    title: "A gunsmith’s shop",
    Drawing: () => (
      <Room palette={OCHRE}>
        <Window x={68} y={84} fill="#e8d8a4" />
        <path fill={DARK_WOOD} d="M104 30h88v66h-88z" />
        <Repeated times={3} drop={20}>
          <path fill={STEEL} d="M134 40h52v3h-52z" />
          <path fill="#b8703c" d="M110 42l22-3h20v6h-18l-22 7z" />
        </Repeated>
        <path fill={INK} d="M222 96V8h8v88zM212 134l3-8q-10-16 0-32h22q10 16 0 32l3 8z" />
        <path fill={FLAME} d="M219 108h14v9h-14z" />
        <Glow x={226} y={112} radius={34} />
        <path fill={DARK_WOOD} d="M70 156v-38h116v38z" />
        <path fill={WOOD} d="M66 112h124v7H66z" />
        <Shade d="M78 126h46v22H78zM132 126h46v22h-46z" />
        <Crate x={96} y={112} size={0.55} fill="#3f7f5a" />
        <Repeated times={5} step={7}>
          <path fill={GOLD} d="M134 112v-8l2-3 2 3v8z" />
        </Repeated>
        <ellipse fill="#6c3028" cx="214" cy="158" rx="20" ry="4" />
      </Room>
    ),
  },
  homestead: {
    title: "A house with a porch",
    Drawing: () => (
      <Canvas background="#4c5c90">
        <Haze high="#a0849c" low="#f0bc90" />
        <Mesas y={110} fill="#8c6478" />
        <Ground y={122} fill="#8c8458" />
        <Tree x={254} y={128} size={1.9} fill="#4c6448" />
        <path fill="#dcd0b8" d="M112 130V72l48-36 48 36v58zM186 56V34h9v28z" />
        <path fill="#7c4038" d="M104 76l56-46 56 46-5 4-51-40-51 40zM100 98l10-12h100l10 12z" />
        <Shade d="M112 98h96v7h-96z" />
        <Window x={160} y={76} size={0.5} fill={LAMPLIGHT} />
        <Mirrored>
          <Window x={130} y={122} size={0.45} fill={LAMPLIGHT} />
          <Line stroke={CREAM} d="M105 98v33h36" width={2} />
        </Mirrored>
        <Door x={160} y={131} size={0.55} fill={RED} />
        <Glow x={160} y={108} radius={56} />
        <path fill="#c4a878" d="M150 131h20l24 49h-68z" />
        <Mirrored>
          <Repeated times={10} step={9}>
            <path fill={CREAM} d="M44 162v-18l2.5-4 2.5 4v18z" />
          </Repeated>
          <Line stroke={CREAM} d="M42 150h90" width={1.5} />
        </Mirrored>
        <Verge fill="#38402c" />
      </Canvas>
    ),
  },
  hotel: {
    title: "Behind a hotel",
    Drawing: () => (
      <Canvas background="#70a8c4">
        <Cloud x={40} y={40} fill="#f0f0e0" />
        <Ground y={136} fill="#c8a470" />
        <Storefront x={30} y={138} size={1.4} fill="#6c8c88" />
        <Storefront x={294} y={138} size={1.4} fill="#c49c54" />
        <path fill="#a8543c" d="M84 142V22h46V10h60v12h46v120z" />
        <path fill={BONE} d="M80 20h160v5H80zM134 28h52v12h-52z" />
        <Line stroke="#a8543c" d="M141 34h38" width={2} />
        <Shade d="M214 25h22v117h-22z" />
        <Repeated times={2} step={84}>
          <Window x={114} y={76} size={0.7} fill={INK} />
          <Window x={114} y={128} size={0.7} fill={INK} />
        </Repeated>
        <Window x={156} y={76} size={0.7} fill={LAMPLIGHT} />
        <Line stroke={CREAM} d="M150 50q-5-6 0-10M164 52q5-6 0-12" width={1.5} />
        <Line stroke={BONE} d="M86 92h126M86 80h126" width={2} />
        <Repeated times={13} step={10}>
          <Line stroke={BONE} d="M89 80v12" width={1} />
        </Repeated>
        <Door x={156} y={142} size={0.7} />
        <Line stroke={STEEL} d="M224 24v114l-5 4" width={3} />
        <Barrel x={244} y={150} />
        <Wagon x={84} y={166} size={1.1} />
      </Canvas>
    ),
  },
  courthouse: {
    title: "A courthouse",
    Drawing: () => (
      <Canvas background="#5c9cc4">
        <Haze high="#9cc4d0" low="#ece4bc" />
        <Cloud x={56} y={40} size={1.2} fill="#f8f4e4" />
        <Ground y={124} fill="#ccac78" />
        <Tree x={50} y={128} size={1.6} fill="#5c8448" />
        <Tree x={272} y={128} size={1.6} fill="#5c8448" />
        <path fill="#b06448" d="M92 124V68h136v56z" />
        <path fill={BONE} d="M146 48V26q14-22 28 0v22zM100 70l60-28 60 28v6H100z" />
        <Shade d="M122 68l38-18 38 18zM108 76h104v48H108z" />
        <circle fill={CREAM} cx="160" cy="30" r="7" />
        <Line stroke={INK} d="M160 25v5l-3-3" width={1} />
        <Door x={160} y={124} size={0.7} />
        <Mirrored>
          <Repeated times={2} step={22}>
            <path fill={CREAM} d="M108 124V76h8v48z" />
          </Repeated>
        </Mirrored>
        <path fill="#d8ccb0" d="M104 124h112l22 30H82z" />
        <Shade d="M100 130h120v2H100zM94 138h132v2H94zM88 146h144v3H88z" />
        <Mirrored>
          <ellipse fill="#4c7444" cx="76" cy="148" rx="16" ry="8" />
          <Line stroke={RED} d="M68 144h.1m9-2h.1m7 5h.1" width={3.5} />
        </Mirrored>
      </Canvas>
    ),
  },
  courtroom: {
    title: "A courtroom",
    Drawing: () => (
      <Room palette={OCHRE}>
        <Mirrored>
          <Window x={74} y={84} size={1.3} fill="#d8e8dc" />
        </Mirrored>
        <Beam d="M55 84h39l70 76H90z" />
        <circle fill={DARK_WOOD} cx="160" cy="42" r="19" />
        <Line stroke={GOLD} d="M160 30v24M148 35h24M148 35l-4 10h8zM172 35l-4 10h8z" width={1.4} />
        <Chair x={160} y={108} fill={RED} />
        <path fill={DARK_WOOD} d="M116 132V88h88v44z" />
        <path fill={WOOD} d="M110 82h100v7H110zM208 136v-30h34v30z" />
        <Shade d="M124 96h32v28h-32zM164 96h32v28h-32z" />
        <Books x={130} y={82} size={0.7} />
        <Line stroke={BONE} d="M178 80l14-5" width={1.5} />
        <Line stroke={BONE} d="M191 72l2 6" width={5} />
        <Mirrored>
          <path fill={DARK_WOOD} d="M10 146h124v5H10zM128 140h8v40h-8z" />
          <Repeated times={8} step={14}>
            <path fill={DARK_WOOD} d="M18 150h4v30h-4z" />
          </Repeated>
        </Mirrored>
      </Room>
    ),
  },
};
