import { CREAM, GOLD, INK, Line } from "../shapes";
import {
  Beam,
  BONE,
  DARK_WOOD,
  FLAME,
  Glow,
  IRON,
  LAMPLIGHT,
  Mirrored,
  type Places,
  RED,
  Repeated,
  Shade,
  STEEL,
  WOOD,
} from "./parts/canvas";
import { Cave, EMBER, Gallery, MOSS, OCHRE, PLUM, SLATE, TEAL } from "./parts/interiors";
import {
  Bed,
  Books,
  Bottle,
  Campfire,
  Candle,
  Crate,
  Dynamite,
  Eyes,
  Figure,
  Lantern,
  Sack,
  Skull,
  Table,
} from "./parts/props";

/** The rooms where a mine’s people lived and were paid. */
export const MINE_ROOMS: Places = {
  "mine-office": {
    title: "A company office",
    Drawing: () => (
      <Gallery palette={MOSS}>
        <path fill={WOOD} d="M108 124V52h104v72z" />
        <path fill={LAMPLIGHT} d="M132 96V70q28-20 56 0v26z" />
        <Figure x={160} y={116} size={1.3} fill="#4c5c54" />
        <path fill={WOOD} d="M124 96h72v28h-72z" />
        <Line stroke={GOLD} d="M142 65v31M154 61v24M166 61v24M178 65v31" width={1.4} />
        <path fill={DARK_WOOD} d="M122 94h76v5h-76z" />
        <Shade d="M116 106h40v14h-40zM164 106h40v14h-40z" />
        <Glow x={160} y={80} radius={60} />
        <Books x={84} y={146} size={1.2} />
        <path fill={BONE} d="M124 150l16-4 6 6-16 4zM176 144l16 2-2 6-16-2z" />
        <Eyes x={232} y={116} size={0.8} fill={FLAME} />
        <Crate x={232} y={150} />
      </Gallery>
    ),
  },
  "mine-camp": {
    title: "A camp underground",
    Drawing: () => (
      <Gallery palette={EMBER}>
        <Campfire x={160} y={144} size={1.3} />
        <Line stroke={IRON} d="M136 146l24-62 24 62M160 86v12" width={2} />
        <path fill={STEEL} d="M152 116l3-18h10l3 18zM153 108l-8-8 2-1 7 4z" />
        <Line stroke={BONE} d="M144 94q-5-6 0-12" width={1} />
        <path fill={WOOD} d="M196 130h62v5h-62zM200 135h4v14h-4zM250 135h4v14h-4z" />
        <Repeated times={3} step={19}>
          <path fill={STEEL} d="M201 130v-12h13v12z" />
          <Line stroke={STEEL} d="M201 118q6-11 13 0" width={1} />
        </Repeated>
        <Sack x={96} y={148} size={1.1} />
        <path fill="#6c8c88" d="M66 160q0-9 9-9h40v9z" />
      </Gallery>
    ),
  },
  stables: {
    title: "Underground stables",
    Drawing: () => (
      <Gallery palette={OCHRE}>
        <path fill="#2c2018" d="M108 124V56h104v68z" />
        <Eyes x={134} y={80} size={1.5} />
        <Eyes x={186} y={84} size={1.2} />
        <Repeated times={2} step={54}>
          <path fill={WOOD} d="M108 126V96h50v30z" />
          <Line stroke={DARK_WOOD} d="M110 98l46 26M156 98l-46 26" width={2} />
        </Repeated>
        <path fill={DARK_WOOD} d="M157 50h6v78h-6z" />
        <Lantern x={232} y={64} />
        <Line stroke={STEEL} d="M80 70q-6 16 5 16t5-16" width={2.5} />
        <path fill="#d8b458" d="M66 156q22-34 52 0zM200 150q14-18 34 0z" />
        <Line stroke={BONE} d="M150 152l22-4" width={2.5} />
      </Gallery>
    ),
  },
  "assay-office": {
    title: "An assay office",
    Drawing: () => (
      <Gallery palette={SLATE}>
        <Lantern x={108} y={60} />
        <Table x={160} y={158} size={1.5} />
        <Line stroke={GOLD} d="M160 116V68M136 74l48-6" width={2} />
        <Line stroke={GOLD} d="M136 74l-9 22h18zM184 68l-9 22h18zM160 68V28" width={0.8} />
        <path fill={GOLD} d="M125 96h22l-4 4h-14zM173 90h22l-4 4h-14z" />
        <Mirrored>
          <Repeated times={2} step={19}>
            <path fill={GOLD} d="M108 120l3-7h12l3 7z" />
          </Repeated>
          <path fill="#d0932a" d="M118 113l3-7h12l3 7z" />
        </Mirrored>
        <Bottle x={236} y={146} size={1.3} fill="#58a4bc" />
        <Skull x={84} y={150} size={1.1} />
        <path fill={GOLD} d="M84 147h3v4h-3z" />
      </Gallery>
    ),
  },
  safe: {
    title: "A company safe",
    Drawing: () => (
      <Gallery palette={MOSS}>
        <Lantern x={222} y={60} />
        <Shade d="M112 148l10-8h80l14 8z" />
        <path fill="#22302e" d="M122 140V62h76v78h-8v6h-8v-6h-44v6h-8v-6z" />
        <path fill="#3c6458" d="M129 69h62v64h-62z" />
        <Line stroke={GOLD} d="M133 73h54v56h-54z" width={1} />
        <circle fill={STEEL} cx="160" cy="102" r="12" />
        <circle fill={INK} cx="160" cy="102" r="4" />
        <Line stroke={INK} d="M160 91v4M171 102h-4M149 102h4M160 113v-4" width={1} />
        <path fill={GOLD} d="M146 78h28v6h-28zM176 98h4v16h-4z" />
        <circle fill={INK} cx="155" cy="122" r="2.6" />
        <circle fill={INK} cx="165" cy="122" r="2.6" />
        <Sack x={92} y={150} size={1.1} />
        <Dynamite x={228} y={152} />
      </Gallery>
    ),
  },
  canary: {
    title: "A canary’s cage",
    Drawing: () => (
      <Gallery palette={TEAL}>
        <Glow x={160} y={90} radius={66} />
        <Line
          stroke={GOLD}
          d="M104 28v26M88 96V70q16-28 32 0v26zM96 96V61M104 96V55M112 96V61M120 72l14 6v22l-14-4"
          width={1}
        />
        <Line stroke={FLAME} d="M162 132v16l-7 2m7-2 6 2M176 132v16l-6 2m6-2 7 2" width={2} />
        <path fill="#f4d448" d="M142 90q-2-22 16-22 16 0 18 20 22 8 26 26l20 10-24 4q-14 10-34 6-26-8-22-44z" />
        <path fill="#d8ac30" d="M162 98q28 0 34 24-30 4-34-24z" />
        <path fill={FLAME} d="M143 78l-12 5 12 4z" />
        <circle fill={INK} cx="152" cy="79" r="2" />
      </Gallery>
    ),
  },
  bunkhouse: {
    title: "A bunkhouse",
    Drawing: () => (
      <Gallery palette={OCHRE}>
        <Lantern x={160} y={56} />
        <Mirrored>
          <Bed x={112} y={136} size={1.15} fill="#a8443c" />
          <Bed x={112} y={100} size={1.15} fill="#4c7480" />
          <path fill={DARK_WOOD} d="M75 140V62h5v78zM144 140V62h5v78z" />
        </Mirrored>
        <Line stroke={BONE} d="M98 128l3-3 2 3 3-3 3 3 4-3" width={0.9} />
        <path fill={INK} d="M150 158v-14h6v10l6 4zM164 160v-14h6v10l6 4z" />
      </Gallery>
    ),
  },
  surgery: {
    title: "A doctor’s chair",
    Drawing: () => (
      <Gallery palette={MOSS}>
        <Lantern x={150} y={52} />
        <Beam d="M146 58h8l50 84h-96z" />
        <path fill={IRON} d="M152 124h12v18l16 6h-44l16-6z" />
        <Line stroke={RED} d="M126 84l16 32h32l18 18" width={13} />
        <Line stroke={BONE} d="M120 72l3 6" width={9} />
        <Line stroke={STEEL} d="M140 100h28v12" width={2.5} />
        <Table x={226} y={150} size={0.6} />
        <Bottle x={218} y={134} size={1.5} fill="#68b868" />
        <Line stroke={STEEL} d="M232 133l12-10m-10 0 10 10" width={1.5} />
        <path fill={BONE} d="M76 66q-2-14 10-10 12-4 10 10l-3 18-7-12-7 12z" />
      </Gallery>
    ),
  },
  "mine-chapel": {
    title: "A miners’ chapel",
    Drawing: () => (
      <Cave palette={PLUM}>
        <Glow x={160} y={76} radius={76} />
        <path fill="#201a30" d="M132 110V62q28-44 56 0v48z" />
        <circle fill={GOLD} cx="160" cy="56" r="13" />
        <circle fill={BONE} cx="160" cy="58" r="7" />
        <Dynamite x={160} y={108} size={2.1} />
        <Crate x={142} y={134} size={1.1} />
        <Crate x={178} y={134} size={1.1} />
        <path fill={CREAM} d="M124 106h72v8h-72z" />
        <Mirrored>
          <Candle x={132} y={106} size={1.2} />
          <Candle x={108} y={138} size={1.6} />
          <Candle x={92} y={144} size={1.1} />
          <path fill={WOOD} d="M56 158h66v5H56zM62 163h4v10h-4zM112 163h4v10h-4z" />
          <Line stroke={BONE} d="M160 24Q110 56 64 44" width={0.8} />
        </Mirrored>
      </Cave>
    ),
  },
};
