import { GOLD, INK, Line } from "../shapes";
import { Wheel } from "./parts/buildings";
import {
  At,
  Beam,
  BONE,
  DARK_WOOD,
  FLAME,
  Glow,
  IRON,
  Mirrored,
  type Places,
  RED,
  Repeated,
  Shade,
  STEEL,
  WOOD,
} from "./parts/canvas";
import { EMBER, MOSS, OCHRE, PLUM, Shelves, SLATE, TEAL, Vault } from "./parts/interiors";
import { Rock } from "./parts/land";
import {
  Barrel,
  Books,
  Bottle,
  Campfire,
  Candle,
  Chair,
  Chest,
  Eyes,
  Flame,
  Gold,
  Jar,
  Lantern,
  Sack,
  Skull,
  Table,
  Web,
} from "./parts/props";

/** The stores and workrooms under a palace. */
export const CELLARS: Places = {
  storeroom: {
    title: "A storeroom",
    Drawing: () => (
      <Vault palette={OCHRE}>
        <Shelves>
          <Repeated times={6} step={22}>
            <Jar x={105} y={54} fill="#b8703c" />
          </Repeated>
        </Shelves>
        <Lantern x={66} y={62} />
        <Sack x={78} y={150} size={1.4} />
        <Sack x={104} y={156} size={1.1} />
        <Barrel x={246} y={148} size={1.4} />
        <path fill={WOOD} d="M138 140h48l-6 18h-36z" />
        <Shade d="M140 146h44v2h-44zM142 152h40v2h-40z" />
        <ellipse fill="#d8a458" cx="151" cy="137" rx="11" ry="6" />
        <ellipse fill="#e4b86c" cx="172" cy="136" rx="12" ry="7" />
      </Vault>
    ),
  },
  "cheese-store": {
    title: "A cheese store",
    Drawing: () => (
      <Vault palette={OCHRE}>
        <Shelves>
          <Eyes x={124} y={46} size={0.9} fill={FLAME} />
          <Eyes x={200} y={48} size={0.7} fill={FLAME} />
        </Shelves>
        <Lantern x={252} y={64} />
        <ellipse fill={STEEL} cx="160" cy="146" rx="36" ry="7" />
        <path fill="#e0b448" d="M146 146v-11l22-7 7 7v11z" />
        <path fill="#f4d478" d="M146 135l22-7 7 7z" />
        <circle fill="#b88830" cx="154" cy="141" r="2.4" />
        <circle fill="#b88830" cx="167" cy="140" r="1.6" />
        <At x={24} y={0}>
          <path fill="#33303c" d="M78 156q2-18 20-14l4-5 3 5 13 10-8 4z" />
          <Line stroke="#c48c88" d="M78 155q-16 2-18-10" width={1.2} />
        </At>
        <path fill="#33303c" d="M226 158q-2-16-18-13l-4-5-3 5-12 9 8 4z" />
        <Line stroke="#c48c88" d="M226 157q14 0 18-10" width={1.2} />
        <Line stroke={FLAME} d="M130 146h.1M199 149h.1" width={1.6} />
      </Vault>
    ),
  },
  roost: {
    title: "A roost of bats",
    Drawing: () => (
      <Vault palette={PLUM}>
        <Glow x={160} y={80} radius={70} fill="#b8a8f0" />
        <Line stroke={IRON} d="M40 40h240" width={2} />
        <Repeated times={7} step={30}>
          <Line stroke={INK} d="M70 40v8" width={1} />
          <path fill={INK} d="M70 46q-12 16-7 30l3-3 1 8 3-3 3 3 1-8 3 3q5-14-7-30z" />
        </Repeated>
        <Eyes x={130} y={72} size={0.6} />
        <Eyes x={190} y={72} size={0.6} />
        <path
          fill={INK}
          d="M160 104l-4-7-2 8q-14-12-34-4 8 2 8 10 8-4 12 4 8-3 20 7 12-10 20-7 4-8 12-4 0-8 8-10-20-8-34 4l-2-8z"
        />
        <Eyes x={160} y={110} size={0.7} />
        <Barrel x={240} y={150} size={1.1} />
        <Line stroke={INK} d="M236 120v-14q0-5-5-3M245 120v-18q0-5 5-3" width={2} />
      </Vault>
    ),
  },
  excavation: {
    title: "An excavation",
    Drawing: () => (
      <Vault palette={MOSS}>
        <Lantern x={160} y={48} />
        <path fill="#2a2a20" d="M112 128h96l22 30H90z" />
        <path fill="#6c5838" d="M112 128h96v10h-96z" />
        <Jar x={160} y={152} size={2.2} fill="#b8703c" />
        <Line stroke={GOLD} d="M146 130h28" width={1.2} />
        <Skull x={196} y={154} size={0.8} />
        <Mirrored>
          <Line stroke={WOOD} d="M108 126v-22M82 162v-30" width={3} />
          <Line stroke={RED} d="M160 112q-30 2-52-6-8 20-26 28" width={1.2} />
        </Mirrored>
        <Line stroke={WOOD} d="M240 140l14-50" width={2.5} />
        <Line stroke={STEEL} d="M240 88q14-4 26 8" width={3.5} />
        <Rock x={60} y={146} size={1.2} fill="#6c5838" />
      </Vault>
    ),
  },
  preserves: {
    title: "Shelves of preserves",
    Drawing: () => (
      <Vault palette={MOSS}>
        <Shelves>
          <Repeated times={3} step={44}>
            <Jar x={106} y={54} fill="#a8443c" />
            <Jar x={128} y={54} fill="#d09838" />
          </Repeated>
        </Shelves>
        <Glow x={160} y={124} radius={60} fill="#b4e060" />
        <path fill="#84b040" d="M146 84h26q-2 26 14 36 22 4 24 22 22 4 18 12H94q-4-10 18-14 4-18 22-22 14-10 12-34z" />
        <path fill="#b4d868" d="M128 134q4-12 16-12-8 6-10 14z" />
        <circle fill="#5c8830" cx="176" cy="140" r="5" />
        <circle fill="#5c8830" cx="152" cy="144" r="3" />
        <circle fill="#b4d868" cx="164" cy="116" r="3" />
        <Candle x={62} y={122} size={1.3} />
      </Vault>
    ),
  },
  armoury: {
    title: "An armoury",
    Drawing: () => (
      <Vault palette={SLATE}>
        <Lantern x={160} y={30} />
        <path fill={DARK_WOOD} d="M108 70h104v4H108zM108 112h104v5H108z" />
        <Mirrored>
          <Repeated times={2} step={14}>
            <Line stroke={WOOD} d="M116 124V56" width={2} />
            <path fill={STEEL} d="M116 38l5 14-5 6-5-6z" />
          </Repeated>
          <Barrel x={66} y={148} size={1.2} />
        </Mirrored>
        <Line stroke={STEEL} d="M138 56l46 58M182 56l-46 58" width={4} />
        <Line stroke={GOLD} d="M174 112l10-8M146 112l-10-8" width={3} />
        <path fill={RED} d="M140 68h40v20q0 18-20 26-20-8-20-26z" />
        <Shade d="M160 68h20v20q0 18-20 26z" />
        <path fill={GOLD} d="M149 94V80l6 6 5-9 5 9 6-6v14z" />
        <path fill={STEEL} d="M196 154v-12q0-12 12-12t12 12v12z" />
        <path fill={INK} d="M199 140h18v3h-7v9h-4v-9h-7z" />
        <Skull x={112} y={152} />
      </Vault>
    ),
  },
  webs: {
    title: "A room of webs",
    Drawing: () => (
      <Vault palette={PLUM}>
        <Shelves>
          <Repeated times={4} step={32}>
            <path fill="#cfc8d4" d="M99 54v-6h26v6zM101 47v-6h22v6z" />
          </Repeated>
        </Shelves>
        <Web x={160} y={74} size={2.8} />
        <Web x={56} y={70} size={1.5} />
        <Web x={268} y={90} size={1.6} />
        <Line
          stroke={INK}
          d="M156 74l-16-14-10 8M156 78l-20-4-8 12M156 82l-16 6-4 14M164 74l16-14 10 8M164 78l20-4 8 12M164 82l16 6 4 14"
          width={2.2}
        />
        <ellipse fill={INK} cx="160" cy="70" rx="10" ry="13" />
        <circle fill={INK} cx="160" cy="86" r="7" />
        <Eyes x={160} y={87} size={0.7} fill={FLAME} />
        <ellipse fill="#cfc8d4" cx="224" cy="148" rx="22" ry="7" />
      </Vault>
    ),
  },
  furnace: {
    title: "A furnace",
    Drawing: () => (
      <Vault palette={EMBER}>
        <Line stroke={IRON} d="M132 70V44H60M188 70V34h76" width={9} />
        <path fill={IRON} d="M116 136V84q0-26 44-26t44 26v52zM150 0h20v60h-20z" />
        <Shade d="M182 61q22 6 22 23v52h-22z" />
        <path fill="#c4432f" d="M134 130v-22q26-26 52 0v22z" />
        <Flame x={160} y={130} size={1.6} />
        <Line stroke={INK} d="M144 100v30M154 96v34M166 96v34M176 100v30" width={2} />
        <circle fill={BONE} cx="160" cy="76" r="8" />
        <Line stroke={RED} d="M160 76l5-4" width={1.4} />
        <Beam d="M134 136h52l40 44H94z" />
        <Rock x={82} y={152} size={1.5} fill="#241c24" />
        <Rock x={104} y={156} size={0.8} fill="#241c24" />
        <Chair x={244} y={152} fill="#8a5a34" />
        <Books x={222} y={158} />
      </Vault>
    ),
  },
  "wine-cellar": {
    title: "A wine cellar",
    Drawing: () => (
      <Vault palette={PLUM}>
        <Shelves>
          <Repeated times={5} step={26}>
            <Bottle x={102} y={54} size={1.1} fill="#3f7f5a" />
            <Bottle x={114} y={54} size={1.1} fill="#8c2c40" />
          </Repeated>
        </Shelves>
        <Mirrored>
          <circle fill={WOOD} cx="62" cy="126" r="24" />
          <circle fill={DARK_WOOD} cx="62" cy="126" r="19" />
          <Line stroke={WOOD} d="M54 109v34M70 109v34" width={1} />
          <path fill={GOLD} d="M60 130h4v9h-4z" />
        </Mirrored>
        <Barrel x={160} y={166} size={1.4} />
        <Candle x={168} y={127} size={1.2} />
        <Bottle x={152} y={127} size={1.2} fill="#8c2c40" />
        <ellipse fill="#6c2038" cx="196" cy="164" rx="16" ry="3" />
      </Vault>
    ),
  },
  cloakroom: {
    title: "A cloakroom",
    Drawing: () => (
      <Vault palette={TEAL}>
        <Lantern x={160} y={30} />
        <Line stroke={GOLD} d="M78 56h164M82 56v80M238 56v80" width={2.5} />
        <Repeated times={3} step={48}>
          <Line stroke={BONE} d="M100 56v7M124 56v7" width={0.8} />
          <path fill="#a8443c" d="M100 62l10 6 4 34-4 1 2 19H88l2-19-4-1 4-34z" />
          <path fill="#c29545" d="M124 62l10 6 4 28-4 1 1 13h-22l1-13-4-1 4-28z" />
          <Shade d="M100 62l4 8-3 52h-2l-3-52zM124 62l4 8-3 40h-2l-3-40z" />
        </Repeated>
        <Chest x={132} y={156} />
        <path fill={INK} d="M178 156v-3h6v-16h16v16h6v3z" />
        <path fill={RED} d="M184 148h16v3h-16z" />
      </Vault>
    ),
  },
  kitchen: {
    title: "A kitchen",
    Drawing: () => (
      <Vault palette={EMBER}>
        <path fill="#8b8378" d="M104 126V62l24-16V8h64v38l24 16v64z" />
        <path fill={INK} d="M118 126V84q42-30 84 0v42z" />
        <Shade d="M104 62h112v5H104zM140 22h16v6h-16zM164 36h18v6h-18z" />
        <Campfire x={160} y={126} size={1.3} />
        <Line stroke={STEEL} d="M160 70v12M142 94q18-24 36 0" width={1} />
        <path fill={IRON} d="M138 94h44q6 22-22 22t-22-22z" />
        <ellipse fill="#d09838" cx="160" cy="94" rx="22" ry="3.5" />
        <Line stroke={BONE} d="M152 88q-5-6 0-12M170 88q5-6 0-12" width={1.2} />
        <Repeated times={2} step={20}>
          <Line stroke={INK} d="M56 66v14" width={1.5} />
          <circle fill="#c4763c" cx="56" cy="88" r="8" />
        </Repeated>
        <Table x={240} y={160} size={0.9} />
        <Jar x={228} y={136} fill="#6f8f5e" />
        <ellipse fill="#d8a458" cx="254" cy="132" rx="10" ry="5" />
        <Sack x={74} y={152} size={1.2} />
      </Vault>
    ),
  },
  mint: {
    title: "A coining press",
    Drawing: () => (
      <Vault palette={SLATE}>
        <Glow x={160} y={110} radius={70} />
        <path fill={IRON} d="M112 136V50h96v86h-16V66h-64v70z" />
        <path fill={STEEL} d="M154 26h12v64h-12zM140 88h40v14h-40z" />
        <Line stroke={IRON} d="M154 72l12-3M154 79l12-3M154 86l12-3M154 42l12-3" width={1.2} />
        <Line stroke={STEEL} d="M116 28h88" width={4} />
        <circle fill={GOLD} cx="114" cy="28" r="8" />
        <circle fill={GOLD} cx="206" cy="28" r="8" />
        <path fill={IRON} d="M136 136v-12h48v12z" />
        <Gold x={160} y={125} size={0.8} />
        <Wheel x={226} y={96} size={1.8} fill="#c4763c" />
        <Wheel x={248} y={70} size={1.1} fill="#c4763c" />
        <Gold x={104} y={156} size={1.2} />
        <Gold x={214} y={160} size={0.8} />
        <Sack x={62} y={146} size={1.2} />
      </Vault>
    ),
  },
  strongroom: {
    title: "A strongroom door",
    Drawing: () => (
      <Vault palette={SLATE}>
        <circle fill={IRON} cx="160" cy="80" r="50" />
        <circle fill="#7c8c9c" cx="160" cy="80" r="43" />
        <Shade d="M160 37a43 43 0 0 1 0 86z" />
        <Wheel x={160} y={80} size={1.6} fill={GOLD} />
        <path fill={IRON} d="M104 56h22v10h-22zM104 94h22v10h-22z" />
        <Line stroke={INK} d="M160 48v5M188 64v5M184 100v5M138 102v5M134 62v5" width={4} />
        <Mirrored>
          <Line stroke={DARK_WOOD} d="M66 96v-18" width={3} />
          <Flame x={66} y={78} size={0.7} />
        </Mirrored>
        <Skull x={208} y={150} />
        <Line stroke={BONE} d="M220 152l16-4M222 146l12 8" width={2} />
        <Chest x={96} y={152} size={1.1} />
      </Vault>
    ),
  },
};
