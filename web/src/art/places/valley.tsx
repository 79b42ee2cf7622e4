import { CREAM, GOLD, INK, Line } from "../shapes";
import { Church, Cottage, Wheel } from "./parts/buildings";
import {
  At,
  BONE,
  Canvas,
  DARK_WOOD,
  FLAME,
  IRON,
  LAMPLIGHT,
  type Places,
  RED,
  Repeated,
  Shade,
  WOOD,
} from "./parts/canvas";
import { Birds, Cloud, Cracks, Disc, Fence, Ground, Haze, Hills, Pine, Rock, Stars, Tree, Verge } from "./parts/land";
import { Campfire, Door, Eyes, Figure, Sack, Web, Window } from "./parts/props";

/** Country places, most of them along a river that has run dry. */
export const VALLEY: Places = {
  ferry: {
    title: "A ferry with no river",
    Drawing: () => (
      <Canvas background="#6fa3b0">
        <Haze high="#9cc0b8" low="#dcd8ae" />
        <Cloud x={250} y={36} fill="#e9ecd8" />
        <Hills y={96} fill="#86a07c" />
        <Ground y={106} fill="#6c8a58" />
        <path fill="#c9ab74" d="M190 103h34q10 30 96 44v33H110q90-40 80-77z" />
        <Cracks stroke="#9a7c50" />
        <Tree x={44} y={116} size={1.5} fill="#4d7048" />
        <Cottage x={104} y={124} size={1.3} fill="#e2d2a8" roof="#9a6a3c" />
        <path fill={WOOD} d="M150 122h70v5h-70z" />
        <path fill={DARK_WOOD} d="M160 127h4v16h-4zM186 127h4v20h-4zM212 127h4v22h-4zM178 122V46h34v5h-29v71z" />
        <Line stroke={DARK_WOOD} d="M181 66l15-16" width={2.5} />
        <path fill={GOLD} d="M203 53q9 1 9 14l4 7h-26l4-7q0-13 9-14z" />
        <Shade d="M203 53q9 1 9 14l4 7h-11z" />
        <Line stroke={BONE} d="M203 74q2 20-3 34" width={0.8} />
        <At x={140} y={156} turn={-8}>
          <path fill={RED} d="M-40-14h80q-8 16-26 16h-34q-16-2-20-16z" />
          <path fill={BONE} d="M-41-16h82v4h-82z" />
          <Shade d="M-34-4h67q-8 6-19 6h-34z" />
        </At>
        <Verge fill="#33502f" />
      </Canvas>
    ),
  },
  mill: {
    title: "The old mill",
    Drawing: () => (
      <Canvas background="#5c8fa0">
        <Haze high="#8bb2ae" low="#cfd3a6" />
        <Cloud x={70} y={40} size={1.1} fill="#dfe6d2" />
        <Hills y={108} fill="#75946f" />
        <Tree x={262} y={126} size={1.5} fill="#4d7048" />
        <Tree x={56} y={124} size={1.1} fill="#587c4e" />
        <Ground y={130} fill="#67834f" />
        <path fill="#cdbb94" d="M122 136V62l42-36 42 36v74z" />
        <Shade d="M180 40l26 22v74h-26z" />
        <path fill="#7c4130" d="M114 66l50-46 50 46-6 5-44-39-44 39z" />
        <Line stroke={DARK_WOOD} d="M123 88h82M140 88V54M188 88V54" width={2} />
        <Window x={164} y={76} size={0.6} fill={INK} />
        <Door x={172} y={136} size={0.75} />
        <path fill="#b79c6c" d="M70 132h60q-10 26 10 48H50q26-20 20-48z" />
        <Wheel x={110} y={112} size={3} fill={DARK_WOOD} />
        <Fence x={196} y={152} size={1.2} fill={WOOD} />
        <Line stroke={DARK_WOOD} d="M150 156l52-22" width={5} />
        <Verge fill="#2f4a2d" />
      </Canvas>
    ),
  },
  "last-pool": {
    title: "The last pool",
    Drawing: () => (
      <Canvas background="#78a9b4">
        <Haze high="#aac7b8" low="#e8dcae" />
        <Disc x={160} y={26} fill={LAMPLIGHT} />
        <Hills y={78} fill="#93a578" />
        <path fill="#c9ab74" d="M140 72h40l140 70v38H0v-38z" />
        <path fill="#6c8450" d="M0 66q80-6 146 8Q90 100 0 146zM320 62q-80 0-146 12 60 30 146 72z" />
        <Tree x={50} y={96} size={1.4} fill="#557446" />
        <Tree x={268} y={90} size={1.1} fill="#557446" />
        <Cracks stroke="#9a7c50" />
        <ellipse fill="#8f7650" cx="160" cy="124" rx="68" ry="21" />
        <ellipse fill="#4b8a94" cx="160" cy="124" rx="56" ry="15" />
        <path fill="#55703c" d="M112 119q30-19 70-8l12-11 2 13 14-6-4 12 4 10-16-6q-44 12-82-1l14-1z" />
        <path fill="#c6cf8e" d="M116 123q40 4 76-2-40 14-76 2z" />
        <circle fill={LAMPLIGHT} cx="132" cy="115" r="2.4" />
        <circle fill={INK} cx="132" cy="115" r="1.1" />
        <Line stroke="#c6cf8e" d="M148 114h3m7-1h3m7 2h3m-17 3h3" width={1.2} />
        <Rock x={84} y={146} size={0.9} fill="#8a6a8c" />
        <Rock x={238} y={142} size={0.7} fill="#8a6a8c" />
        <Wheel x={220} y={98} size={0.7} fill={IRON} />
        <Verge fill="#3a5030" />
      </Canvas>
    ),
  },
  barge: {
    title: "A stranded barge",
    Drawing: () => (
      <Canvas background="#7aa6ae">
        <Haze high="#a9c2b4" low="#dcd6ac" />
        <Birds x={170} y={30} fill={IRON} />
        <Hills y={104} fill="#9aa585" />
        <path fill="#8a806c" d="M0 0h60l20 40 20 16 12 66H0zM320 0h-50l-22 34-20 20-14 68h106z" />
        <Ground y={124} fill="#b89e6e" />
        <Cracks stroke="#8d744c" />
        <At x={160} y={132} turn={-5}>
          <Figure x={-14} y={-20} size={0.8} fill="#587468" />
          <Figure x={8} y={-20} size={0.7} fill="#4a6660" />
          <Figure x={30} y={-20} size={0.85} fill="#587468" />
          <path fill={WOOD} d="M-66-30v-22h32v22z" />
          <path fill={INK} d="M-60-46h8v8h-8zM-46-46h8v8h-8z" />
          <Line stroke={DARK_WOOD} d="M52-30l6-54-18 10" width={3} />
          <path fill="#33383e" d="M-84-32H86Q80 0 56 2H-64q-18-8-20-34z" />
          <path fill={RED} d="M-84-32H86l-2 6H-83z" />
          <path fill="#5f8a5a" d="M-70-26l4 18 4-12 5 8 3-14zM10-26l4 14 4-8 4 16 4-22zM56-26l4 12 5-12z" />
          <path fill={INK} d="M-26 2l6-16 10 5 8-6 4 17z" />
        </At>
        <path fill="#4f4a44" d="M0 20l26 30 10 60 24 70H0zM320 30l-22 30-8 56-26 64h56z" />
      </Canvas>
    ),
  },
  "dry-falls": {
    title: "A dry waterfall",
    Drawing: () => (
      <Canvas background="#8a86a8">
        <Haze high="#c69c98" low="#e8bd90" />
        <path fill="#7d7468" d="M0 50l50-18 70-4 16 12h48l14-14 70 4 52 22v128H0z" />
        <path fill="#a09680" d="M136 40h48l12 110h-72z" />
        <Shade d="M50 32l20 50-10 70H0V50zM268 30l-22 54 14 66h60V52zM148 40h3l-5 36h-3zM168 40h3l6 110h-4zM90 70l30 4v3l-30-2zM204 100l34-6v3l-34 6z" />
        <path fill="#201a28" d="M132 108q0-36 28-36t30 36z" />
        <Web x={160} y={88} size={1.2} />
        <Eyes x={160} y={98} fill={FLAME} />
        <path fill="#cfcabb" d="M140 84q-6 14 0 22 6-8 0-22zM180 84q-6 18 0 30 6-12 0-30z" />
        <Pine x={84} y={32} size={0.6} fill="#3c5244" />
        <Pine x={226} y={30} size={0.5} fill="#3c5244" />
        <Ground y={152} fill="#9c8660" />
        <Rock x={130} y={160} size={1.2} fill="#8a806c" />
        <Rock x={200} y={164} size={0.9} fill="#8a806c" />
        <Verge fill="#35382f" />
      </Canvas>
    ),
  },
  "toll-road": {
    title: "A rope across the road",
    Drawing: () => (
      <Canvas background="#74a4b4">
        <Haze high="#a4c2bc" low="#e0d9b0" />
        <Cloud x={110} y={34} fill="#eceedc" />
        <Hills y={90} fill="#92a07c" />
        <Ground y={104} fill="#7d8c54" />
        <path fill="#d2b884" d="M166 101h12q-8 30 66 79H76q84-44 90-79z" />
        <Figure x={138} y={128} size={1.05} fill="#5a3a68" />
        <Figure x={162} y={130} size={1.25} fill="#6b4478" />
        <Figure x={186} y={128} fill="#4e365c" />
        <Tree x={84} y={146} size={2.4} fill="#4d6c42" />
        <Tree x={244} y={148} size={2.2} fill="#587646" />
        <Line stroke={BONE} d="M86 120q74 26 158 2" width={1.8} />
        <path fill={RED} d="M156 133h12l-2 14-4-4-5 5z" />
        <ellipse fill="#56683a" cx="30" cy="130" rx="28" ry="12" />
        <ellipse fill="#56683a" cx="298" cy="128" rx="26" ry="11" />
        <Line stroke={GOLD} d="M20 124h.1M34 122h.1M44 130h.1M290 122h.1M304 126h.1" width={2.5} />
        <Verge fill="#33452a" />
      </Canvas>
    ),
  },
  moor: {
    title: "A fire on the moor",
    Drawing: () => (
      <Canvas background="#1b2544">
        <Haze high="#27365a" low="#3a4a6c" />
        <Stars />
        <Disc x={206} y={38} />
        <Hills y={98} fill="#2e3652" />
        <Ground y={114} fill="#3a3c54" />
        <path fill="#62677a" d="M70 128q0-22 24-24h132q24 2 24 24l-16-8H86z" />
        <Shade d="M100 108h14v5h-14zM130 112h16v5h-16zM186 107h14v5h-14zM210 113h14v5h-14z" />
        <ellipse fill="#5c5058" cx="160" cy="140" rx="70" ry="15" />
        <Campfire x={160} y={140} size={1.4} />
        <Figure x={118} y={142} size={1.2} fill="#221e30" />
        <Sack x={204} y={146} size={0.8} />
        <Repeated times={2} step={22} drop={3}>
          <ellipse fill="#a9a8b0" cx="268" cy="120" rx="8" ry="5" />
          <circle fill={INK} cx="260" cy="118" r="2.5" />
          <Line stroke={INK} d="M265 124v4m7-4v4" width={1} />
        </Repeated>
        <Verge fill="#171a2c" />
      </Canvas>
    ),
  },
  "moor-road": {
    title: "The road over the moor",
    Drawing: () => (
      <Canvas background="#6a7fae">
        <Haze high="#c0a0ac" low="#f2cc9c" />
        <Disc x={190} y={76} size={1.3} fill={LAMPLIGHT} />
        <Birds x={120} y={40} fill="#4a4468" />
        <Hills y={94} fill="#9a88a4" />
        <Ground y={108} fill="#7c6a8c" />
        <Ground y={134} fill="#65567a" />
        <path fill="#d8bc94" d="M176 105h6q-30 14-6 28t20 47h-76q44-26 30-42t26-33z" />
        <path fill={DARK_WOOD} d="M116 144V76h4v68z" />
        <path fill={WOOD} d="M104 82h32l7 6-7 6h-32zM128 98H100l-7 5 7 6h28z" />
        <Rock x={224} y={140} size={1.3} fill="#8c8898" />
        <Rock x={60} y={126} size={0.8} fill="#8c8898" />
        <Line stroke="#b878a8" d="M84 150h.1m8 3h.1M240 156h.1m8-4h.1m6 6h.1M204 120h.1m7 2h.1" width={3} />
        <Verge fill="#362c4c" />
      </Canvas>
    ),
  },
  weir: {
    title: "A dry weir",
    Drawing: () => (
      <Canvas background="#6f9cb4">
        <Haze high="#a8bfbe" low="#ecd6a8" />
        <Cloud x={240} y={34} fill="#f0ecdc" />
        <Hills y={84} fill="#8a9c7c" />
        <Ground y={128} fill="#bfa270" />
        <Cracks stroke="#94784c" />
        <path fill="#8d8d84" d="M50 86h220v46H50z" />
        <Shade d="M50 100h220v3H50zM50 116h220v3H50z" />
        <Repeated times={3} step={44}>
          <path fill="#33383e" d="M102 132v-24q14-16 28 0v24z" />
          <path fill={WOOD} d="M102 104h28v14h-28z" />
        </Repeated>
        <path fill={DARK_WOOD} d="M50 82h220v5H50z" />
        <Fence x={84} y={83} fill={DARK_WOOD} />
        <Fence x={164} y={83} fill={DARK_WOOD} />
        <Wheel x={160} y={62} fill={IRON} />
        <path fill={IRON} d="M158 62h4v22h-4z" />
        <Line stroke={INK} d="M204 82V34" width={1} />
        <path fill={RED} d="M204 34h24l-7 7 7 7h-24z" />
        <path fill="#607c4c" d="M0 76q50-4 76 16l10 44-50 44H0zM320 72q-50 0-76 20l-10 44 50 44h36z" />
        <Tree x={30} y={90} size={1.5} fill="#46663f" />
        <Tree x={292} y={88} size={1.3} fill="#46663f" />
        <Verge fill="#30462c" />
      </Canvas>
    ),
  },
  river: {
    title: "A river town",
    Drawing: () => (
      <Canvas background="#62a4c0">
        <Haze high="#9ccbcc" low="#eee6b8" />
        <Cloud x={84} y={34} size={1.1} fill="#f6f4e4" />
        <Birds x={200} y={30} fill={IRON} />
        <Hills y={88} fill="#86ac7c" />
        <Church x={216} y={94} size={0.8} fill="#dccfa8" roof="#6f7480" />
        <Cottage x={106} y={96} size={0.8} fill="#e6d6ac" roof="#b05a3c" />
        <Cottage x={60} y={98} size={0.7} fill="#d9c08e" roof="#8a6244" />
        <Ground y={98} fill="#6c9c58" />
        <path fill="#4a9cb4" d="M150 94h24q10 40 110 86H40q104-44 110-86z" />
        <path fill="#c9bd9c" d="M100 128v-28q60-30 120 0v28h-28a32 28 0 0 0-64 0z" />
        <Line stroke="#8d8570" d="M100 100q60-30 120 0M128 128a32 28 0 0 1 64 0" width={2.5} />
        <Line stroke="#b4e0dc" d="M146 126h22M120 146h24m36-6h20M96 168h30m70-2h34" width={1.2} />
        <Repeated times={3} step={18} drop={-4}>
          <path fill={CREAM} d="M138 160q-2-6 4-5h5q-2-7 3-7 3 0 3 3 0 9-7 9z" />
          <path fill={FLAME} d="M153 150l4 1-4 2z" />
        </Repeated>
        <Tree x={34} y={140} size={1.9} fill="#4a8046" />
        <Tree x={284} y={138} size={1.7} fill="#56904c" />
        <Verge fill="#2f5a34" />
      </Canvas>
    ),
  },
};
