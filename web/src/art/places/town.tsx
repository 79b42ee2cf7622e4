import { CREAM, GOLD, INK, Line } from "../shapes";
import { Church, Cottage, Wheel } from "./parts/buildings";
import {
  Beam,
  BONE,
  Canvas,
  DARK_WOOD,
  FLAME,
  IRON,
  LAMPLIGHT,
  Mirrored,
  type Places,
  Repeated,
  Shade,
  STEEL,
  WOOD,
} from "./parts/canvas";
import { EMBER, OCHRE, PLUM, Room, Shelves } from "./parts/interiors";
import { Cracks, Disc, Ground, Haze, Hills, Pine, Verge } from "./parts/land";
import {
  Barrel,
  Books,
  Bottle,
  Campfire,
  Candle,
  Chair,
  Chest,
  Door,
  Eyes,
  Figure,
  Jar,
  Lantern,
  Sack,
  Skull,
  Table,
  Window,
} from "./parts/props";

/** A country town, its shops and its neighbours. */
export const TOWN: Places = {
  "mill-floor": {
    title: "Inside the mill",
    Drawing: () => (
      <Room palette={OCHRE}>
        <Window x={92} y={78} fill="#cfe0d0" />
        <Beam d="M77 78h30l70 80H110z" />
        <path fill={DARK_WOOD} d="M156 8h8v100h-8z" />
        <Wheel x={160} y={46} size={2.4} fill={WOOD} />
        <path fill="#8b8f8c" d="M120 112h80v24q-40 12-80 0z" />
        <ellipse fill="#b9bbb0" cx="160" cy="112" rx="40" ry="9" />
        <Line stroke="#6d726f" d="M120 124q40 12 80 0" width={1} />
        <path fill={DARK_WOOD} d="M156 80h8v33h-8z" />
        <Repeated times={7} step={9} drop={-13}>
          <path fill={WOOD} d="M214 126h26v5h-26z" />
        </Repeated>
        <Line stroke={DARK_WOOD} d="M214 134l60-88" width={3} />
        <Sack x={70} y={146} size={1.3} />
        <Sack x={96} y={152} size={1.1} />
        <Sack x={232} y={156} size={1.2} />
        <ellipse fill={BONE} cx="200" cy="156" rx="20" ry="3" />
      </Room>
    ),
  },
  pantry: {
    title: "A pantry",
    Drawing: () => (
      <Room palette={OCHRE}>
        <Shelves>
          <Jar x={106} y={54} fill="#b8603c" />
          <Jar x={124} y={54} size={0.8} fill="#6f8f5e" />
          <Bottle x={196} y={54} fill="#3f6f6a" />
          <Jar x={212} y={54} fill="#c29545" />
        </Shelves>
        <Lantern x={160} y={50} />
        <Line stroke={BONE} d="M252 8v30M266 8v22" width={0.6} />
        <ellipse fill="#a5523a" cx="252" cy="50" rx="7" ry="13" />
        <ellipse fill="#6f8f5e" cx="266" cy="38" rx="4" ry="10" />
        <path fill={WOOD} d="M126 152v-36h68v36z" />
        <path fill={INK} d="M126 116l68-8v8z" />
        <path fill={DARK_WOOD} d="M122 115l72-12 1 5-72 11z" />
        <Shade d="M126 128h68v2h-68zM126 140h68v2h-68z" />
        <Eyes x={180} y={113} size={0.8} fill={FLAME} />
        <Sack x={72} y={146} size={1.3} />
        <Barrel x={244} y={148} size={1.3} />
      </Room>
    ),
  },
  square: {
    title: "A market square",
    Drawing: () => (
      <Canvas background="#6ea5b8">
        <Haze high="#a3c4bd" low="#e6d8a8" />
        <Disc x={236} y={28} fill={LAMPLIGHT} />
        <Church x={130} y={104} size={1.1} fill="#b9ad90" roof="#6f7480" />
        <Ground y={114} fill="#cdb07a" />
        <Cottage x={30} y={124} size={1.6} fill="#e0cda0" roof="#a5563c" />
        <Cottage x={222} y={116} size={1.1} fill="#d9c08e" roof="#8a6244" />
        <Cottage x={292} y={128} size={1.7} fill="#d2b890" roof="#96483a" />
        <Cracks stroke="#a68a58" />
        <path fill="#8b8f8c" d="M136 146v-24h48v24q-24 7-48 0z" />
        <ellipse fill={INK} cx="160" cy="122" rx="24" ry="4" />
        <Shade d="M168 126l16-4v24l-16 3z" />
        <path fill={DARK_WOOD} d="M138 122V84h4v38zM178 122V84h4v38zM138 96h52v3h-52z" />
        <path fill="#a5563c" d="M128 88l32-22 32 22z" />
        <Line stroke={BONE} d="M160 98v10" width={0.8} />
        <path fill={IRON} d="M155 108h10l-1 9h-8z" />
        <Figure x={200} y={146} size={0.95} fill="#6b4a3a" />
        <Figure x={218} y={141} size={0.8} fill="#4a5a6a" />
        <Figure x={234} y={137} size={0.75} fill="#7a5a48" />
        <Figure x={248} y={133} size={0.6} fill="#5a5a48" />
        <Figure x={112} y={142} size={0.85} fill="#5a4a5a" />
        <Figure x={94} y={137} size={0.7} fill="#7a5a48" />
      </Canvas>
    ),
  },
  inn: {
    title: "An inn’s fireside",
    Drawing: () => (
      <Room palette={EMBER}>
        <path fill="#8b8378" d="M118 124V66l14-8V18h56v40l14 8v58z" />
        <Shade d="M140 26h14v6h-14zM160 40h18v6h-18zM122 100h8v6h-8z" />
        <path fill={INK} d="M134 124V96q26-24 52 0v28z" />
        <path fill={DARK_WOOD} d="M112 66h96v6h-96z" />
        <Campfire x={160} y={120} size={1.3} />
        <Jar x={130} y={66} size={0.7} fill="#c29545" />
        <Bottle x={190} y={66} size={0.8} fill="#3f6f6a" />
        <Window x={76} y={84} fill="#2c3c5c" />
        <Chair x={222} y={146} size={1.4} fill="#3f6f6a" />
        <Barrel x={274} y={140} size={1.2} />
        <path fill={STEEL} d="M180 146h34l-5 11h-24z" />
        <ellipse fill="#6fb0b8" cx="197" cy="146" rx="17" ry="3" />
        <path fill={INK} d="M152 158v-18h7v13l7 5zM166 160v-18h7v13l7 5z" />
        <Table x={78} y={160} />
        <Candle x={70} y={133} />
        <Jar x={96} y={134} size={0.6} fill={STEEL} />
      </Room>
    ),
  },
  pawnshop: {
    title: "A shop on the moor",
    Drawing: () => (
      <Canvas background="#544a80">
        <Haze high="#96688c" low="#e0a07c" />
        <Disc x={70} y={92} size={1.2} fill={LAMPLIGHT} />
        <Hills y={112} fill="#6a5478" />
        <path fill="#54466a" d="M0 150q90-34 160-34t160 30v34H0z" />
        <path fill="#a08878" d="M154 120h12q0 30 34 60h-74q30-30 28-60z" />
        <path fill="#857c88" d="M130 122l-3-66 33-28 33 28-3 66zM176 44V24h8v26z" />
        <Shade d="M172 38l21 18-3 66h-18z" />
        <path fill="#2c2440" d="M120 60l40-40 40 40-5 4-35-32-35 32z" />
        <Window x={160} y={72} size={0.55} fill={LAMPLIGHT} />
        <Door x={160} y={122} size={0.65} />
        <Line stroke={INK} d="M128 72h-26M106 72v8M114 72v16M122 72v8" width={1.5} />
        <circle fill={GOLD} cx="106" cy="83" r="4" />
        <circle fill={GOLD} cx="122" cy="83" r="4" />
        <circle fill={GOLD} cx="114" cy="92" r="4" />
        <Line stroke={INK} d="M192 90q30 8 62 4v38" width={1} />
        <path fill={CREAM} d="M200 92l20 3 3 22-20-2zM226 95h20l4 20-20 2z" />
        <Verge fill="#2a2240" />
      </Canvas>
    ),
  },
  pledges: {
    title: "A pawnbroker’s shelves",
    Drawing: () => (
      <Room palette={PLUM}>
        <Shelves>
          <Jar x={104} y={54} size={0.9} fill="#6f8f8e" />
          <Books x={130} y={54} size={0.9} />
          <Chest x={190} y={54} size={0.65} />
          <Bottle x={216} y={54} fill="#c29545" />
          <Line stroke={BONE} d="M108 58v4M150 58v4M194 58v4" width={2.4} />
        </Shelves>
        <path fill="#a98a62" d="M151 54q-5-14 1-22l-1-5 6 3h6l6-3-1 5q6 8 1 22z" />
        <circle fill={LAMPLIGHT} cx="156" cy="36" r="3" />
        <circle fill={LAMPLIGHT} cx="164" cy="36" r="3" />
        <Line stroke={INK} d="M156 36h.1M164 36h.1" width={2} />
        <Skull x={160} y={82} />
        <Line stroke={GOLD} d="M54 120V64q16 14 28 0-2 40-28 56" width={3} />
        <Line stroke={BONE} d="M60 68v46M66 71v36M72 70v28" width={0.5} />
        <Wheel x={256} y={60} size={1.3} fill={GOLD} />
        <path fill={DARK_WOOD} d="M70 180v-48h180v48z" />
        <path fill={WOOD} d="M64 126h192v8H64z" />
        <Shade d="M82 142h46v38H82zM137 142h46v38h-46zM192 142h46v38h-46z" />
        <Jar x={160} y={127} size={1.6} fill="#a5683c" />
        <Line stroke="#a5683c" d="M170 104q14 2 2 15" width={2.5} />
        <Candle x={212} y={126} size={1.2} />
        <path fill={BONE} d="M96 126l4-5h30l4 5z" />
      </Room>
    ),
  },
  fountains: {
    title: "A palace garden",
    Drawing: () => (
      <Canvas background="#7ca8c4">
        <Haze high="#aac6d0" low="#e4e2cc" />
        <path fill="#d8ccb4" d="M60 100V60h70V48l30-16 30 16v12h70v40z" />
        <Repeated times={12} step={16}>
          <path fill="#7c8ca0" d="M69 70h6v16h-6z" />
        </Repeated>
        <Ground y={102} fill="#6c9660" />
        <path fill="#d8cca4" d="M146 100h28l80 80H66z" />
        <Mirrored>
          <Pine x={44} y={136} size={1.7} fill="#35583f" />
          <Pine x={90} y={114} fill="#416848" />
          <Line stroke="#d4f0f0" d="M112 112q0-26 8-4M112 112q0-26-8-4" width={1.2} />
        </Mirrored>
        <ellipse fill="#b4b4b0" cx="160" cy="146" rx="56" ry="13" />
        <ellipse fill="#58a4bc" cx="160" cy="143" rx="50" ry="9" />
        <path fill="#e8e6dc" d="M150 144l6-26q-22-2-24-12h56q-2 10-24 12l6 26zM156 106q-8-14 4-26 8 12 4 26z" />
        <Mirrored>
          <Line stroke="#d4f0f0" d="M160 80q-4-44-20-24-8 14-8 44M134 108q-12 8-14 32" width={2} />
        </Mirrored>
        <Verge fill="#2c4a34" />
      </Canvas>
    ),
  },
};
