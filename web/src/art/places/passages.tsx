import { CREAM, GOLD, INK, Line } from "../shapes";
import { Wheel } from "./parts/buildings";
import {
  Beam,
  BONE,
  Canvas,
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
import { EMBER, MOSS, SLATE, TEAL, Vault } from "./parts/interiors";
import { Cloud, Ground, Haze, Hills, Rock, Verge, Water } from "./parts/land";
import { Barrel, Candle, Door, Eyes, Lantern, Skull } from "./parts/props";

/** The ways through a palace’s cellars, and their traps. */
export const PASSAGES: Places = {
  "cellar-door": {
    title: "A cellar door",
    Drawing: () => (
      <Canvas background="#6c8ca4">
        <Haze high="#9cb0b0" low="#d8d4b0" />
        <Cloud x={250} y={34} size={1.2} fill="#dce0d8" />
        <Hills y={104} fill="#849880" />
        <path fill="#a4a498" d="M40 120V52l10 6 6-8v70zM70 120V78l12-6v48zM236 120V60h40v60h-10V86q-10-16-20 0v34z" />
        <Ground y={120} fill="#68845a" />
        <path fill="#587448" d="M84 140q20-76 76-76t76 76z" />
        <path fill="#9c9888" d="M122 140V98a38 38 0 0 1 76 0v42z" />
        <path fill="#14141e" d="M134 140v-40a26 26 0 0 1 52 0v40z" />
        <Glow x={160} y={130} radius={26} />
        <path fill="#5c584c" d="M134 134h52v6h-52zM140 126h40v4h-40zM146 119h28v3h-28z" />
        <path fill={WOOD} d="M186 140V94l18-8v62z" />
        <path fill="#b0a484" d="M134 140h52l26 40H108z" />
        <path fill={INK} d="M90 108h26v24H90z" />
        <Line stroke={WOOD} d="M90 108h26v24H90zM93 132l-4 16m24-16 4 16" width={2} />
        <Line stroke={BONE} d="M95 114h14m-14 6h10m-10 6h16" width={0.8} />
        <Rock x={240} y={152} fill="#a4a498" />
        <Verge fill="#30482e" />
      </Canvas>
    ),
  },
  laundry: {
    title: "A flooded laundry",
    Drawing: () => (
      <Vault palette={SLATE}>
        <Mirrored>
          <Line stroke="#c4763c" d="M30 50h86v18" width={6} />
          <Line stroke="#8cd0dc" d="M116 72v56" width={5} />
          <Wheel x={92} y={42} size={0.6} fill={RED} />
        </Mirrored>
        <circle fill={BONE} cx="160" cy="52" r="15" />
        <Line stroke={INK} d="M149 52h3M160 41v3M168 52h3" width={1} />
        <Line stroke={RED} d="M160 52l9-8" width={2} />
        <path fill={IRON} d="M134 130V80h5v50zM181 130V80h5v50z" />
        <path fill={WOOD} d="M139 84h42v11h-42zM139 97h42v11h-42z" />
        <path fill={CREAM} d="M146 95h28v26l-14-4-14 5z" />
        <Water y={128} fill="#3c8098" ripple="#a4dce0" />
        <Barrel x={76} y={156} />
        <Barrel x={240} y={150} size={0.9} />
        <circle fill={CREAM} cx="108" cy="128" r="5" />
        <circle fill={CREAM} cx="122" cy="130" r="4" />
        <circle fill={CREAM} cx="200" cy="129" r="5" />
        <circle fill={CREAM} cx="211" cy="131" r="3" />
      </Vault>
    ),
  },
  cistern: {
    title: "A cistern",
    Drawing: () => (
      <Vault palette={TEAL}>
        <Water y={116} fill="#1e5c6c" ripple="#68b0b0" />
        <Mirrored>
          <path fill="#5c8c88" d="M92 128V50h-4v-7h22v7h-4v78zM130 118V66h-3v-5h14v5h-3v52z" />
          <Shade d="M92 128h14v40H92zM130 118h8v26h-8z" />
          <Line stroke="#5c8c88" d="M100 44q20-34 60-34M134 62q8-20 26-20" width={5} />
        </Mirrored>
        <Beam d="M152 0h16l22 136h-60z" />
        <ellipse fill="#68b0b0" cx="160" cy="136" rx="30" ry="4" />
        <path fill="#6c8c88" d="M196 150h110v30H180z" />
        <Candle x={226} y={160} size={1.2} />
        <path fill="#a8443c" d="M238 164q0-8 8-8h30v8z" />
      </Vault>
    ),
  },
  stairs: {
    title: "A long stair",
    Drawing: () => (
      <Vault palette={MOSS}>
        <path fill="#15241f" d="M132 70V48a28 26 0 0 1 56 0v22z" />
        <Glow x={160} y={52} radius={30} />
        <path fill="#8ca088" d="M132 70h56l52 88H80z" />
        <Shade d="M128 76h64l2 4h-68zM122 87h76l3 5h-82zM115 99h90l6 11H109zM104 118h112l4 7H100zM94 134h132l5 8H89zM84 151h152l4 7H80z" />
        <Mirrored>
          <Line stroke="#15241f" d="M128 52L76 128v30M104 88v28" width={3} />
          <Candle x={76} y={127} size={1.2} />
        </Mirrored>
      </Vault>
    ),
  },
  passage: {
    title: "A passage hung with bells",
    Drawing: () => (
      <Vault palette={TEAL}>
        <Shade d="M122 122V80a38 38 0 0 1 76 0v42z" />
        <path fill="#0e242b" d="M140 122V90a20 20 0 0 1 40 0v32z" />
        <Eyes x={160} y={100} size={0.8} />
        <Line stroke={BONE} d="M20 40l280 24M20 100l280-56M20 84l280 40M20 146l280-52M20 128l280 26" width={0.6} />
        <Repeated times={4} step={42} drop={3.6}>
          <path fill={GOLD} d="M98 47q6 1 6 9l3 5H89l3-5q0-8 6-9z" />
          <circle fill="#d0932a" cx="98" cy="63" r="2" />
        </Repeated>
        <Repeated times={2} step={96} drop={-18}>
          <path fill={GOLD} d="M112 129q6 1 6 9l3 5h-18l3-5q0-8 6-9z" />
        </Repeated>
      </Vault>
    ),
  },
  darkness: {
    title: "A lamp in the dark",
    Drawing: () => (
      <Canvas background="#0d0f1c">
        <path fill="#161a2c" d="M60 180V84a100 76 0 0 1 200 0v96z" />
        <path fill="#0d0f1c" d="M100 140V88a60 54 0 0 1 120 0v52z" />
        <path fill="#1e2238" d="M100 140h120l40 40H60z" />
        <Lantern x={160} y={88} />
        <Line stroke="#4a5470" d="M236 80h-8q-6 6 0 10M246 108h-10q-7 7 0 12" width={1.6} />
        <Eyes x={70} y={60} size={0.8} fill="#6a74a0" />
        <Eyes x={206} y={56} size={0.6} fill="#6a74a0" />
      </Canvas>
    ),
  },
  pit: {
    title: "A pit",
    Drawing: () => (
      <Vault palette={SLATE}>
        <Door x={160} y={122} size={1.1} />
        <Lantern x={228} y={56} />
        <path fill="#0c101a" d="M104 128h116l56 52H52z" />
        <path fill="#2c3a4c" d="M104 128h116v16H104z" />
        <Shade d="M120 132h18v5h-18zM170 137h20v5h-20z" />
        <path fill="#8494a0" d="M96 126h10l-52 54H34z" />
        <Line stroke={WOOD} d="M98 104l-54 50M98 104v20M72 128v20" width={1.5} />
        <Repeated times={7} step={22}>
          <path fill={STEEL} d="M92 180l4-22 4 22z" />
        </Repeated>
        <path fill={RED} d="M150 164v-2h4v-9h12v9h4v2z" />
      </Vault>
    ),
  },
  "low-room": {
    title: "A falling ceiling",
    Drawing: () => (
      <Vault palette={EMBER}>
        <Door x={160} y={122} size={0.8} />
        <Glow x={160} y={130} radius={60} />
        <path fill="#5c5860" d="M20 0h280v70H20z" />
        <path fill="#84808a" d="M20 56h280v18H20z" />
        <Shade d="M70 56h2v18h-2zM130 56h2v18h-2zM190 56h2v18h-2zM250 56h2v18h-2zM20 28h280v2H20zM100 30h2v26h-2zM220 30h2v26h-2z" />
        <Repeated times={14} step={20}>
          <path fill={STEEL} d="M28 74h5l-2.5 30z" />
        </Repeated>
        <Wheel x={136} y={34} size={1.6} fill={GOLD} />
        <Wheel x={166} y={24} size={1.3} fill={GOLD} />
        <Wheel x={192} y={38} size={1.3} fill={GOLD} />
        <Line stroke="#b8a088" d="M90 110v6m4 6v4M222 108v6m-4 6v6" width={1.2} />
        <Skull x={196} y={152} size={1.1} />
        <Line stroke={BONE} d="M208 152l20-3" width={2.5} />
        <Candle x={126} y={150} size={1.2} />
      </Vault>
    ),
  },
};
