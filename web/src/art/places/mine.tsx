import { CREAM, GOLD, INK, Line } from "../shapes";
import { Cottage, Wheel } from "./parts/buildings";
import {
  At,
  Beam,
  BONE,
  Canvas,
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
import { Cave, EMBER, Gallery, MOSS, OCHRE, PLUM, Rails, SLATE, TEAL } from "./parts/interiors";
import { Cloud, Ground, Haze, Mesas, Rock, Verge, Water } from "./parts/land";
import { Barrel, Crate, Dynamite, Figure, Flame, Gold, Lantern, Skull } from "./parts/props";

/** A mine’s shafts and galleries. */
export const MINE: Places = {
  headframe: {
    title: "A mine’s headframe",
    Drawing: () => (
      <Canvas background="#5c90b4">
        <Haze high="#a8bcbc" low="#f4d4a0" />
        <Cloud x={60} y={36} size={1.1} fill="#f4ecd8" />
        <Mesas y={108} fill="#b8846c" />
        <path fill="#8c7464" d="M196 128l50-54 60 54z" />
        <Shade d="M246 74l60 54h-44z" />
        <Ground y={126} fill="#c09860" />
        <path fill={INK} d="M138 136l6-10h32l6 10z" />
        <Wheel x={160} y={36} size={1.6} fill={IRON} />
        <Line stroke={DARK_WOOD} d="M134 136l16-90h20l16 90M144 48h32" width={4} />
        <Line stroke={DARK_WOOD} d="M146 70h28l-33 30h38l-42 30M146 70l33 30" width={2} />
        <Line stroke={INK} d="M160 50v54M146 30L88 104" width={0.8} />
        <path fill={IRON} d="M150 104h20v24h-20z" />
        <Cottage x={78} y={134} fill="#a8543c" roof="#54484c" />
        <Crate x={214} y={148} size={0.8} />
        <Verge fill="#6c4830" />
      </Canvas>
    ),
  },
  "mine-gallery": {
    title: "A gallery in a mine",
    Drawing: () => (
      <Gallery palette={OCHRE}>
        <path fill="#2c2018" d="M134 123V78h52v45z" />
        <Line stroke={DARK_WOOD} d="M134 123V78h52v45" width={4} />
        <Rails />
        <Lantern x={120} y={62} />
        <path fill={BONE} d="M172 32h40v16h-40z" />
        <Line stroke={RED} d="M178 38h28m-24 5h20" width={2} />
        <Line stroke={WOOD} d="M226 146l10-44" width={2.5} />
        <Line stroke={STEEL} d="M222 100q14-4 26 8" width={3} />
        <Rock x={92} y={150} fill="#6c5838" />
      </Gallery>
    ),
  },
  claim: {
    title: "A staked claim",
    Drawing: () => (
      <Gallery palette={SLATE}>
        <Lantern x={160} y={54} />
        <Rock x={160} y={140} size={2.2} fill="#7c8490" />
        <Line stroke={GOLD} d="M146 122l6 4m14-10 5 6m-12 8h5" width={2} />
        <Mirrored>
          <Line stroke={WOOD} d="M118 132v-24M100 160v-30" width={3} />
          <Line stroke={BONE} d="M118 112l-18 22q30 8 60 6" width={0.8} />
        </Mirrored>
        <path fill={WOOD} d="M212 146V96h3v50z" />
        <path fill={BONE} d="M196 84h36v20h-36z" />
        <Line stroke={RED} d="M202 91h24m-20 7h16" width={2} />
        <Line stroke={WOOD} d="M78 140l6-44" width={2.5} />
        <path fill={STEEL} d="M72 136h12l-2 16-6 3-5-5z" />
      </Gallery>
    ),
  },
  "ore-cart": {
    title: "An ore cart",
    Drawing: () => (
      <Gallery palette={SLATE}>
        <Rails />
        <Glow x={160} y={100} radius={70} />
        <Gold x={160} y={93} size={1.1} />
        <path fill={INK} d="M136 146v-16h9v16zM175 146v-16h9v16z" />
        <path fill="#8c4c38" d="M126 92h68l-8 42h-52z" />
        <path fill={IRON} d="M122 90h76v6h-76zM140 96h4v38h-4zM176 96h4v38h-4z" />
        <circle fill={IRON} cx="160" cy="112" r="10" />
        <circle fill={LAMPLIGHT} cx="160" cy="112" r="7" />
        <Beam d="M154 116h12l54 64H100z" />
        <Line stroke={FLAME} d="M132 146l-10-4m10 7-12 2M188 146l10-4m-10 7 12 2" width={1.2} />
      </Gallery>
    ),
  },
  sump: {
    title: "A flooded level",
    Drawing: () => (
      <Gallery palette={TEAL}>
        <Line stroke={IRON} d="M40 62h72v70" width={7} />
        <Wheel x={112} y={84} fill={RED} />
        <Water y={118} fill="#164450" ripple="#4c9498" />
        <Repeated times={3} step={36} drop={6}>
          <path fill="#54706c" d="M134 122q0-14 11-14t11 14h4v2h-30v-2z" />
          <circle fill={LAMPLIGHT} cx="145" cy="114" r="3" />
          <Glow x={145} y={114} radius={22} />
          <Beam d="M142 125h6l4 24h-14z" />
        </Repeated>
        <Line stroke="#8cd0dc" d="M180 34v6m0 14v6M200 40v6" width={1.2} />
      </Gallery>
    ),
  },
  "picket-line": {
    title: "A picket line",
    Drawing: () => (
      <Gallery palette={PLUM}>
        <Glow x={160} y={96} radius={76} fill="#a0e0f0" />
        <Repeated times={4} step={36}>
          <Figure x={102} y={138} size={1.4} fill="#94b8c8" />
          <Line stroke={WOOD} d="M113 116V74" width={1.8} />
          <path fill={BONE} d="M99 58h28v19H99z" />
          <Line stroke={RED} d="M104 64h18m-15 7h12" width={1.8} />
        </Repeated>
        <Flame x={240} y={128} size={0.8} />
        <Barrel x={240} y={152} size={0.9} />
        <Line stroke={BONE} d="M56 126q104 30 208 0" width={1} />
      </Gallery>
    ),
  },
  rockfall: {
    title: "A rockfall",
    Drawing: () => (
      <Gallery palette={EMBER}>
        <Lantern x={222} y={62} />
        <Line stroke={WOOD} d="M110 46l60 50" width={7} />
        <Rock x={150} y={112} size={2.8} fill="#8c7468" />
        <Rock x={116} y={140} size={2.4} fill="#7c6458" />
        <Rock x={196} y={140} size={2.6} fill="#96806c" />
        <Rock x={158} y={146} size={1.6} fill="#6c584c" />
        <Rock x={84} y={156} size={0.8} fill="#7c6458" />
        <At x={172} y={146} turn={-70}>
          <path fill="#c48c4c" d="M-6 0h12v22h12q6 2 4 8H-6z" />
          <path fill={INK} d="M-6 28h28v3H-6z" />
        </At>
        <Line stroke={GOLD} d="M206 156h.1m6 3h.1m-12 2h.1" width={2} />
        <Line stroke="#b8a088" d="M140 34v8m30-4v10m-12 6v6" width={1.2} />
      </Gallery>
    ),
  },
  "gold-seam": {
    title: "A seam of gold",
    Drawing: () => (
      <Cave palette={OCHRE}>
        <Glow x={160} y={80} radius={96} />
        <path fill={GOLD} d="M116 10h88q-28 24-26 66 0 40 28 60h-92q28-20 28-60 2-42-26-66z" />
        <path fill="#d0932a" d="M176 10h28q-28 24-26 66 0 40 28 60h-34q-14-60 4-126z" />
        <Line stroke={LAMPLIGHT} d="M148 40l6 14-4 18M150 96l-4 18" width={1.5} />
        <Line stroke={GOLD} d="M60 70l22 12 10-6 20 18M262 60l-24 18-10-4-16 20" width={2.5} />
        <Rock x={104} y={150} size={0.6} fill={GOLD} />
        <Rock x={214} y={152} size={0.8} fill={GOLD} />
        <Rock x={190} y={160} size={0.4} fill={GOLD} />
        <Line stroke={CREAM} d="M126 56v10m-5-5h10M196 92v8m-4-4h8" width={1} />
      </Cave>
    ),
  },
  shaft: {
    title: "A ladder in a shaft",
    Drawing: () => (
      <Canvas background="#33465a">
        <Beam d="M140 0h40l30 180H110z" />
        <Mirrored>
          <path fill="#41566b" d="M0 0h112l10 34-12 30 14 40-10 36 8 40H0z" />
          <path fill="#18222f" d="M0 0h60l14 44-14 40 16 50-10 46H0z" />
          <Shade d="M80 60h30v4H80zM86 120h32v4H86z" />
        </Mirrored>
        <path fill={DARK_WOOD} d="M104 28h112v7H104zM108 132h104v7H108z" />
        <Line stroke={WOOD} d="M146 0v180M174 0v180" width={4} />
        <Line stroke={WOOD} d="M146 14h28M146 48h28M146 82h28M146 116l12 8M146 154h28" width={3} />
        <Lantern x={196} y={76} />
      </Canvas>
    ),
  },
  "bad-air": {
    title: "Bad air",
    Drawing: () => (
      <Gallery palette={MOSS}>
        <Rails />
        <Line stroke={INK} d="M160 28v40" width={0.8} />
        <path fill={INK} d="M153 72l7-6 7 6zM153 86h14v3h-14z" />
        <path fill="#4c7c94" d="M155 72h10l1 14h-12z" />
        <Glow x={160} y={80} radius={36} fill="#68b8f0" />
        <path fill="#a4dcf8" d="M160 78q4 6 0 7-4-1 0-7z" />
        <Skull x={112} y={148} size={1.2} />
        <Skull x={214} y={144} />
        <Line stroke={BONE} d="M124 148h22M222 146l18 3" width={2.5} />
        <g opacity=".4">
          <Cloud x={110} y={134} size={2.6} fill="#a8c860" />
          <Cloud x={226} y={126} size={2.2} fill="#a8c860" />
          <Cloud x={170} y={166} size={3} fill="#a8c860" />
        </g>
      </Gallery>
    ),
  },
  magazine: {
    title: "A powder magazine",
    Drawing: () => (
      <Gallery palette={EMBER}>
        <Glow x={160} y={90} radius={70} />
        <Repeated times={4} step={32}>
          <Crate x={112} y={140} size={1.3} fill={RED} />
        </Repeated>
        <Repeated times={3} step={32}>
          <Crate x={128} y={111} size={1.3} fill="#c4563c" />
        </Repeated>
        <Crate x={160} y={82} size={1.3} fill={RED} />
        <Skull x={160} y={76} size={0.9} />
        <Dynamite x={128} y={82} />
        <Dynamite x={192} y={82} />
        <Barrel x={72} y={152} size={1.2} />
        <Barrel x={248} y={152} size={1.2} />
        <ellipse fill="#d8b458" cx="150" cy="154" rx="40" ry="4" />
        <Dynamite x={204} y={162} size={0.9} />
      </Gallery>
    ),
  },
  chasm: {
    title: "A bridge over a chasm",
    Drawing: () => (
      <Cave palette={SLATE}>
        <path fill="#0c101a" d="M84 104h152l30 76H54z" />
        <path fill="#566b7c" d="M0 98h96l-8 30 10 52H0zM320 98h-96l8 30-10 52h98z" />
        <Shade d="M96 98l-8 30 10 52H70l-4-56zM224 98l8 30-10 52h28l4-56z" />
        <Lantern x={160} y={48} />
        <Repeated times={5} step={11}>
          <path fill={WOOD} d="M92 96h9v5h-9zM175 96h9v5h-9z" />
        </Repeated>
        <Line stroke={STEEL} d="M84 95h152" width={1} />
        <Mirrored>
          <Line stroke={DARK_WOOD} d="M100 101l34 60M134 101v79M94 140l40-38M134 130l14 10" width={3} />
        </Mirrored>
        <Line stroke={WOOD} d="M156 130l8 8M166 156l-8 6" width={4} />
      </Cave>
    ),
  },
  "working-face": {
    title: "A tunnel that breathes",
    Drawing: () => (
      <Cave palette={EMBER}>
        <ellipse fill="#a04444" cx="160" cy="92" rx="62" ry="56" />
        <ellipse fill="#701f2c" cx="160" cy="96" rx="40" ry="38" />
        <ellipse fill="#240c14" cx="160" cy="100" rx="20" ry="22" />
        <Mirrored>
          <path fill={BONE} d="M66 150Q40 50 146 18 62 60 80 150zM106 136Q88 66 152 44q-50 30-37 92z" />
        </Mirrored>
        <path fill="#b85858" d="M146 122h28l44 58H102z" />
        <Line stroke="#701f2c" d="M160 128v44" width={1.2} />
        <Line stroke={GOLD} d="M132 80h.1M192 104h.1M184 66h.1" width={2.5} />
        <Line stroke="#e8b0a0" d="M150 60v8M174 62v12" width={1.2} />
      </Cave>
    ),
  },
};
