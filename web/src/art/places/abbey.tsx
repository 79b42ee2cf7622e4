import { CREAM, GOLD, INK, Line } from "../shapes";
import { Church, Lighthouse, Ship, Tent, Wagon } from "./parts/buildings";
import { At, Beam, BONE, Canvas, DARK_WOOD, IRON, Mirrored, type Places, Repeated, Shade, WOOD } from "./parts/canvas";
import { SLATE, TEAL, Vault } from "./parts/interiors";
import { Birds, Cloud, Disc, Ground, Haze, Rock, Stars, Verge, Water } from "./parts/land";
import { Barrel, Bed, Candle, Door, Flame, Lantern, Table } from "./parts/props";

/** An abbey on a tidal rock. */
export const ABBEY: Places = {
  abbey: {
    title: "An abbey in the sea",
    Drawing: () => (
      <Canvas background="#48607e">
        <Haze high="#7a8c9c" low="#d2c0a4" />
        <Cloud x={60} y={40} size={1.4} fill="#93a0ac" />
        <Cloud x={264} y={56} fill="#aab0b0" />
        <Water y={116} fill="#3c6878" ripple="#7ca4a8" />
        <Shade d="M90 126h150l-24 22H116z" />
        <path fill="#4a4c54" d="M76 128l22-20 16-18h96l14 20 24 18z" />
        <Shade d="M180 90h30l14 20 24 18h-56z" />
        <Church x={146} y={90} size={0.95} fill="#b4ac98" roof="#54485a" />
        <Lighthouse x={196} y={94} size={0.85} fill="#ccc4ac" />
        <path fill="#8f897c" d="M108 102V86h6v4h8v-4h6v4h66v-4h6v4h8v-4h6v16z" />
        <Door x={150} y={103} size={0.22} />
        <path fill="#b0a07c" d="M146 104h8q-8 34-54 76H60q70-40 86-76z" />
        <Ship x={278} y={122} size={0.5} fill={INK} sails={BONE} />
        <Birds x={96} y={60} fill={CREAM} />
        <Rock x={286} y={182} size={2.6} fill="#262c38" />
        <Rock x={16} y={182} size={2} fill="#262c38" />
      </Canvas>
    ),
  },
  causeway: {
    title: "A causeway",
    Drawing: () => (
      <Canvas background="#587490">
        <Haze high="#8ca0a8" low="#dcd0b0" />
        <Cloud x={250} y={36} size={1.3} fill="#b0bcbc" />
        <Water y={88} fill="#487884" ripple="#9cc0bc" />
        <path fill="#5c606c" d="M120 90l16-16h50l18 16z" />
        <Church x={154} y={76} size={0.55} fill="#b4ac98" roof="#54485a" />
        <Lighthouse x={180} y={76} size={0.5} fill="#ccc4ac" />
        <path fill="#b0a07c" d="M157 88h6l81 92H76z" />
        <Shade d="M144 104h32v1.5h-32zM128 122h64v2h-64zM104 150h112v3H104z" />
        <Mirrored>
          <Line stroke={DARK_WOOD} d="M140 106V94M118 132v-22M82 170v-36" width={2.5} />
          <Line stroke={CREAM} d="M136 112q-10 4-10 12M110 140q-14 6-16 18" width={1.5} />
        </Mirrored>
        <At x={168} y={150} turn={9}>
          <Wagon x={0} y={0} />
        </At>
        <Barrel x={128} y={164} size={0.6} />
        <Birds x={84} y={48} size={1.2} fill={CREAM} />
      </Canvas>
    ),
  },
  cloister: {
    title: "A cloister",
    Drawing: () => (
      <Canvas background="#7c9cb0">
        <Cloud x={90} y={26} fill="#dce2dc" />
        <Lighthouse x={226} y={84} size={0.9} fill="#ccc4ac" />
        <path fill="#b4a88c" d="M0 62h320v64H0z" />
        <path fill="#7c5048" d="M0 48h320v17H0z" />
        <Shade d="M0 65h320v5H0z" />
        <Repeated times={8} step={40}>
          <path fill="#3e3c48" d="M7 122V92q0-14 13-17 13 3 13 17v30z" />
        </Repeated>
        <path fill="#6c8c58" d="M0 122h320v58H0z" />
        <path fill="#b0a484" d="M148 122h24l30 58h-84z" />
        <path fill="#8f897c" d="M148 142v-16h24v16z" />
        <path fill="#dcd6c4" d="M150 126l4-34q-3-12 6-12t6 12l4 34z" />
        <Shade d="M162 92h4l4 34h-8z" />
        <Line stroke={GOLD} d="M152 82a8 8 0 1 1 16 0" width={1.2} />
        <Line stroke={BONE} d="M166 98q50 14 100-2" width={0.7} />
        <path fill={CREAM} d="M184 102l16 2v18h-16z" />
        <path fill="#b8603c" d="M210 104h14v14h-14z" />
        <path fill="#6f8fae" d="M234 103l16-2v20h-16z" />
        <path
          fill={BONE}
          d="M96 152v-12q-2-8-5-11l7 2q8-2 16 0l4-9h5l6 7-3 2-1 6-3-6-3 10v11h-3l-1-9q-8 2-15 0l-1 9z"
        />
        <Line stroke={DARK_WOOD} d="M120 122q-2-8-9-5M123 126h.1" width={1.5} />
        <Verge fill="#354c34" />
      </Canvas>
    ),
  },
  lighthouse: {
    title: "A lighthouse at night",
    Drawing: () => (
      <Canvas background="#18243e">
        <Haze high="#22344e" low="#34485e" />
        <Stars />
        <Cloud x={50} y={76} size={1.8} fill="#46586c" />
        <Cloud x={270} y={90} size={1.6} fill="#46586c" />
        <Water y={124} fill="#1e3c50" ripple="#4c7484" />
        <Beam d="M160 44L0 14v56zM160 44l160-24v62z" />
        <Beam d="M160 44L0 30v24zM160 44l160-8v28z" />
        <Ship x={236} y={134} size={0.7} fill={INK} sails="#7c8c98" />
        <path fill="#2c3040" d="M92 160l22-22 20-10h54l20 14 22 18z" />
        <Lighthouse x={160} y={134} size={1.32} fill="#a8a89c" />
        <Line stroke="#b4d0d0" d="M84 161q14-6 26 0t26 0M186 161q14-6 26 0t26 0" width={1.6} />
        <Rock x={44} y={150} size={1.1} fill="#222838" />
        <Rock x={70} y={142} size={0.6} fill="#222838" />
        <Rock x={284} y={170} size={1.6} fill="#161c2c" />
      </Canvas>
    ),
  },
  "siege-camp": {
    title: "A camp on the sands",
    Drawing: () => (
      <Canvas background="#66728c">
        <Haze high="#9c9ca0" low="#dcc4a0" />
        <Cloud x={70} y={36} size={1.4} fill="#b0b0b0" />
        <Water y={90} fill="#587c88" ripple="#9cb8b4" />
        <path fill="#5c606c" d="M236 92l12-12h36l14 12z" />
        <Lighthouse x={272} y={82} size={0.4} fill="#ccc4ac" />
        <Ground y={108} fill="#b8a47c" />
        <Tent x={44} y={118} size={0.9} fill="#c8bca0" />
        <Tent x={92} y={114} size={0.7} fill="#b4a88c" />
        <Tent x={256} y={124} fill="#c8bca0" />
        <Tent x={160} y={124} size={2} fill="#4a4660" />
        <Repeated times={3} step={32}>
          <path fill="#3c64a4" d="M120 140l2-22-5 14-3-1 6-21 5-3 3 5 3-5 5 3 6 21-3 1-5-14 2 22z" />
          <Line stroke={GOLD} d="M128 118h.1m0 6h.1m0 6h.1" width={1.4} />
          <Shade d="M120 146h16v2h-16z" />
        </Repeated>
        <ellipse fill="#8ca4a4" cx="90" cy="162" rx="34" ry="4" />
        <ellipse fill="#8ca4a4" cx="226" cy="158" rx="24" ry="3" />
        <Line stroke={DARK_WOOD} d="M8 180l22-40M26 180l20-34M312 180l-22-40M294 180l-20-34" width={3} />
      </Canvas>
    ),
  },
  gatehouse: {
    title: "A barred gate",
    Drawing: () => (
      <Canvas background="#66809c">
        <Cloud x={160} y={26} size={1.3} fill="#b4c0c4" />
        <path fill="#8f897c" d="M0 62h320v80H0z" />
        <Repeated times={16} step={20}>
          <path fill="#8f897c" d="M4 52h12v11H4z" />
        </Repeated>
        <Mirrored>
          <path fill="#aaa28c" d="M78 142V24h10v8h8v-8h10v8h8v-8h10v118z" />
          <Shade d="M112 32h12v110h-12zM84 96h14v6H84zM92 116h14v6H92zM30 90h18v6H30zM48 110h18v6H48z" />
          <path fill={INK} d="M98 54h4v20h-4z" />
        </Mirrored>
        <Door x={160} y={142} size={1.45} />
        <path fill={DARK_WOOD} d="M128 96h64v6h-64zM128 112h64v6h-64z" />
        <Ground y={144} fill="#a89874" />
        <path fill="#8c8064" d="M136 142h48l40 38H96z" />
        <Flame x={128} y={84} size={0.5} />
        <Flame x={192} y={84} size={0.5} />
        <Rock x={30} y={184} size={2.4} fill="#34384a" />
        <Rock x={296} y={184} size={2} fill="#34384a" />
      </Canvas>
    ),
  },
  "sea-door": {
    title: "A stair to the sea",
    Drawing: () => (
      <Vault palette={TEAL}>
        <path fill="#14283c" d="M122 122V72a38 38 0 0 1 76 0v50z" />
        <Disc x={172} y={60} size={0.6} />
        <path fill={WOOD} d="M122 122V66l-20-10v76zM198 122V66l20-10v76z" />
        <Shade d="M102 74l20 6v4l-20-6zM102 112l20-2v4l-20 2zM218 74l-20 6v4l20-6zM218 112l-20-2v4l20 2z" />
        <path fill="#2c6c78" d="M122 100h76v22l44 22H78l44-22z" />
        <Line stroke="#8cc8c0" d="M160 106h22M134 116h18m14 8h26M110 134h28m30 3h34" width={1} />
        <path fill="#6c8c88" d="M70 144h180v10H70z" />
        <path fill="#587874" d="M50 154h220v12H50z" />
        <path fill="#466462" d="M26 166h268v14H26z" />
        <path fill="#4c8c54" d="M88 144l4 16 4-10 4 6 3-12zM204 144l4 12 4-6 5 14 3-20z" />
        <Lantern x={244} y={66} />
        <Line stroke={IRON} d="M64 96a5 5 0 1 0 .1 0" width={1.5} />
      </Vault>
    ),
  },
  cell: {
    title: "A cell",
    Drawing: () => (
      <Vault palette={SLATE}>
        <path fill="#c4dce0" d="M140 76V52a20 18 0 0 1 40 0v24z" />
        <Line stroke={INK} d="M150 37v39M160 34v42M170 37v39" width={2} />
        <Beam d="M140 76h40l40 84h-96z" />
        <Bed x={100} y={146} size={1.1} fill="#7c7468" />
        <Table x={206} y={150} size={0.7} />
        <path fill={BONE} d="M188 133l3-4h18l-2 4z" />
        <Candle x={222} y={132} size={0.9} />
        <Line stroke={BONE} d="M226 84v10m4-10v10m4-10v10m4-10v10m-15-2 18-6" width={0.8} />
        <Line stroke={IRON} d="M62 78v22m-3 4a3 3 0 1 0 6 0 3 3 0 1 0-6 0" width={1.6} />
      </Vault>
    ),
  },
};
