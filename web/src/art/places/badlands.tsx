import { CREAM, GOLD, INK, Line } from "../shapes";
import { Church, Storefront, Wagon, Wheel } from "./parts/buildings";
import {
  Beam,
  BONE,
  Canvas,
  DARK_WOOD,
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
import { Rails } from "./parts/interiors";
import { Birds, Cactus, Cloud, Cracks, Disc, Fence, Ground, Haze, Mesas, Rock, Stars, Tree, Verge } from "./parts/land";
import { Barrel, Bottle, Campfire, Crate, Door, Eyes, Figure, Headstone, Skull } from "./parts/props";

/** The roads and open country of the west. */
export const BADLANDS: Places = {
  "mail-road": {
    title: "A mailbox by the road",
    Drawing: () => (
      <Canvas background="#5c9cbc">
        <Haze high="#9cc4c4" low="#f0dca8" />
        <Cloud x={80} y={36} size={1.1} fill="#f8f0dc" />
        <Mesas y={102} fill="#c88c68" />
        <Ground y={110} fill="#d8b070" />
        <path fill="#ecd098" d="M176 107h10q-10 34 40 73H90q76-36 86-73z" />
        <Fence x={212} y={126} fill={WOOD} />
        <Cactus x={56} y={134} size={1.4} fill="#5c8050" />
        <path fill={DARK_WOOD} d="M194 148V98h5v50z" />
        <path fill={STEEL} d="M180 100V88q0-9 9-9h24v21z" />
        <ellipse fill={INK} cx="186" cy="90" rx="6" ry="10" />
        <path fill={RED} d="M206 90V68h10v7h-8v15z" />
        <Eyes x={186} y={90} size={0.55} />
        <path
          fill="#7c6858"
          d="M106 150q-4-22 18-32l10-20-2-18 6 12 5-13-1 16 14 14-4 6-12-4-2 18 4 21h-6l-6-16-2 16z"
        />
        <path fill={BONE} d="M151 104l5 5-4 6-6-2z" />
        <circle fill={INK} cx="142" cy="101" r="1.2" />
        <path fill="#c2a878" d="M110 122l16-6 4 18-16 4z" />
        <Line stroke={INK} d="M106 146q-10 2-12-6" width={2} />
        <Verge fill="#7c5434" />
      </Canvas>
    ),
  },
  creek: {
    title: "A creek with a gate",
    Drawing: () => (
      <Canvas background="#64a0b8">
        <Haze high="#a0c8c0" low="#ece0ac" />
        <Mesas y={98} fill="#c89878" />
        <Ground y={106} fill="#a8ac64" />
        <path fill="#58a0b0" d="M0 116q100-12 170 0t150-6v14q-80 18-150 6T0 130z" />
        <Line stroke="#c4e8e0" d="M60 118h24m100 6h24m50-3h20" width={1} />
        <Tree x={214} y={116} size={2.2} fill="#6c9448" />
        <Tree x={60} y={108} size={1.2} fill="#7ca050" />
        <Fence x={20} y={156} size={1.4} fill={WOOD} />
        <Fence x={200} y={156} size={1.4} fill={WOOD} />
        <Line stroke={BONE} d="M130 130h60v22h-60zM130 152l60-22M130 141h60" width={2.5} />
        <path fill={DARK_WOOD} d="M122 158v-38h6v38zM192 158v-38h6v38z" />
        <Verge fill="#4c6034" />
      </Canvas>
    ),
  },
  graveyard: {
    title: "A graveyard",
    Drawing: () => (
      <Canvas background="#2c3058">
        <Haze high="#5c4c78" low="#c8847c" />
        <Stars />
        <Disc x={206} y={54} size={1.2} />
        <Mesas y={112} fill="#54405c" />
        <Ground y={122} fill="#5c4c54" />
        <Line stroke="#221c30" d="M66 126V80L48 58m18 30 20-26 14-4M76 74l-4-24" width={4} />
        <Fence x={220} y={126} fill="#2c2438" />
        <Line stroke="#8c7c78" d="M110 126v-22m-7 7h14M214 134v-24m-8 8h16" width={3} />
        <Headstone x={160} y={136} size={2.1} fill="#b4acac" />
        <path fill="#1c1624" d="M134 140h52l10 20h-72z" />
        <path fill="#846450" d="M190 160q18-34 46 0z" />
        <Line stroke={WOOD} d="M214 146l8-42m-4 0h8" width={2.5} />
        <Headstone x={82} y={148} size={0.9} fill="#7c7488" />
        <Verge fill="#1e1a2c" />
      </Canvas>
    ),
  },
  "main-street": {
    title: "A main street",
    Drawing: () => (
      <Canvas background="#64a0c0">
        <Haze high="#a4c8c8" low="#f4dca4" />
        <Disc x={160} y={26} size={1.1} fill={LAMPLIGHT} />
        <Mesas y={100} fill="#d0a07c" />
        <Ground y={106} fill="#d8b47c" />
        <Church x={162} y={106} size={0.6} fill={BONE} roof="#7c5048" />
        <Mirrored>
          <Storefront x={118} y={112} size={0.7} fill="#b8906c" />
          <Storefront x={82} y={124} size={1.15} fill="#6c8c88" />
        </Mirrored>
        <Storefront x={26} y={146} size={1.9} fill="#a8543c" />
        <Storefront x={294} y={146} size={1.9} fill="#c49c54" />
        <Line stroke="#b8945c" d="M154 110l-34 70M166 110l34 70" width={1.5} />
        <Barrel x={236} y={146} size={0.8} />
        <Line stroke="#8c6c40" d="M136 148a8 8 0 1 0 .1 0m-6 4 12 8m-12 0 12-8m-6-4v16" width={1} />
        <Shade d="M0 146h70l40 12H0z" />
      </Canvas>
    ),
  },
  "town-line": {
    title: "A road block",
    Drawing: () => (
      <Canvas background="#6c9cc0">
        <Haze high="#b4c4c4" low="#f8d8a0" />
        <Disc x={250} y={70} fill={LAMPLIGHT} />
        <Mesas y={104} fill="#c89478" />
        <Ground y={112} fill="#d0a86c" />
        <path fill="#ecd098" d="M156 109h10l80 71H76z" />
        <Mirrored>
          <path fill={DARK_WOOD} d="M100 140V40h6v100z" />
          <Line stroke={WOOD} d="M126 124l-10 30M126 124l10 30" width={4} />
        </Mirrored>
        <path fill={DARK_WOOD} d="M92 38h136v6H92z" />
        <path fill={BONE} d="M128 48h64v18h-64z" />
        <Line stroke={DARK_WOOD} d="M138 57h44M134 44v4M186 44v4" width={2} />
        <path fill={CREAM} d="M112 118h96v10h-96z" />
        <Repeated times={4} step={24}>
          <path fill={RED} d="M114 128l8-10h10l-8 10z" />
        </Repeated>
        <Cactus x={46} y={138} size={1.5} fill="#5c8050" />
        <Storefront x={286} y={122} size={0.9} fill="#a8543c" />
        <Verge fill="#7c5434" />
      </Canvas>
    ),
  },
  crossroads: {
    title: "A crossroads",
    Drawing: () => (
      <Canvas background="#5898c0">
        <Haze high="#9cc4cc" low="#f4e0ac" />
        <Birds x={130} y={26} size={1.5} fill={INK} />
        <Birds x={206} y={36} size={1.1} fill={INK} />
        <Mesas y={100} fill="#c8845c" />
        <Ground y={108} fill="#d4a464" />
        <path fill="#f0d49c" d="M120 180l10-40L20 106h20l112 24 6-25h8l6 25 110-25h20l-110 36 12 39z" />
        <path fill={DARK_WOOD} d="M157 146V54h6v92z" />
        <path fill={WOOD} d="M148 60h42l8 7-8 7h-42zM172 78h-44l-8 7 8 7h44zM150 97l34 4 6 8-8 5-34-4z" />
        <Line stroke={BONE} d="M156 67h28M134 85h30M156 105l22 3" width={1.4} />
        <Skull x={212} y={158} />
        <Line stroke={BONE} d="M205 144q-8 0-9-7M219 144q8 0 9-7" width={2} />
        <Cactus x={66} y={152} size={1.4} fill="#5c8050" />
        <Rock x={262} y={142} fill="#b87850" />
        <Verge fill="#7c4c30" />
      </Canvas>
    ),
  },
  "toll-bridge": {
    title: "A toll bridge",
    Drawing: () => (
      <Canvas background="#68a0bc">
        <Haze high="#a8c8c4" low="#f0dca8" />
        <Cloud x={70} y={34} fill="#f8f0dc" />
        <Mesas y={98} fill="#cc9470" />
        <Ground y={118} fill="#e4c890" />
        <Cracks stroke="#b8945c" />
        <path fill="#b8784c" d="M0 98h88l14 30-22 52H0zM320 98h-88l-14 30 22 52h80z" />
        <Shade d="M88 98l14 30-22 52H50l30-52zM232 98l-14 30 22 52h30l-30-52z" />
        <path fill={WOOD} d="M76 94h168v7H76z" />
        <Mirrored>
          <Line stroke={DARK_WOOD} d="M92 94l22-32h46M114 62v32l23-32 23 32M128 101v38M100 124l28-22 32 30" width={3} />
        </Mirrored>
        <path fill="#6c8c88" d="M238 98V62h34v36z" />
        <path fill={RED} d="M232 64l23-16 23 16z" />
        <path fill={INK} d="M246 70h16v13h-16z" />
        <Line stroke={CREAM} d="M238 86l-40-14" width={3} />
        <Line stroke={RED} d="M226 82l-8-3M208 75l-8-2" width={3} />
        <Cactus x={40} y={100} fill="#5c8050" />
        <Rock x={170} y={158} size={0.8} fill="#b8784c" />
      </Canvas>
    ),
  },
  "medicine-show": {
    title: "A medicine show",
    Drawing: () => (
      <Canvas background="#4c5488">
        <Haze high="#a8708c" low="#f0ac7c" />
        <Mesas y={110} fill="#84546c" />
        <Ground y={122} fill="#a87858" />
        <Glow x={160} y={90} radius={80} />
        <path fill={RED} d="M104 126V62h112v64z" />
        <path fill={GOLD} d="M96 64q64-34 128 0zM104 118h112v4H104z" />
        <path fill="#2c1c30" d="M124 112V70h72v42z" />
        <Mirrored>
          <path fill="#54387c" d="M124 70h22q-4 24-22 32z" />
          <Wheel x={122} y={132} size={1.5} fill={GOLD} />
          <Line stroke={BONE} d="M100 62Q60 84 20 70v70" width={0.6} />
          <Repeated times={3} step={22} drop={-3}>
            <path fill={CREAM} d="M36 75h10l-5 10z" />
          </Repeated>
        </Mirrored>
        <Bottle x={160} y={112} size={1.9} fill="#68b868" />
        <Bottle x={144} y={112} size={0.9} fill="#68b868" />
        <Bottle x={176} y={112} size={0.9} fill="#68b868" />
        <path fill={WOOD} d="M144 126h32v5h-32zM140 136h40v5h-40z" />
        <Crate x={240} y={152} />
        <Verge fill="#3c2434" />
      </Canvas>
    ),
  },
  gulch: {
    title: "A narrow canyon",
    Drawing: () => (
      <Canvas background="#e8c890">
        <Disc x={160} y={40} size={0.9} fill={CREAM} />
        <path fill="#d09868" d="M120 110l20-36h40l22 36z" />
        <Ground y={112} fill="#c89860" />
        <Mirrored>
          <path fill="#b06844" d="M0 30h112l10 30 16 12 8 44-60 64H0z" />
          <Shade d="M60 56h60l2 5H60zM70 86h70l1 5H70z" />
          <path fill="#7c4030" d="M0 0h56l14 50 16 24 6 66-30 40H0z" />
          <Shade d="M0 60h74l6 8H0zM0 110h89l1 8H0z" />
          <path fill="#33242c" d="M84 30l2-10 12-2 5-8 1-5 3 3 5-2-4 9-2 15h-3l-1-7-11 1-3 6z" />
        </Mirrored>
        <Wagon x={160} y={140} size={0.7} />
        <Skull x={196} y={164} size={0.8} />
        <Eyes x={44} y={92} />
        <Eyes x={280} y={84} />
      </Canvas>
    ),
  },
  "stage-station": {
    title: "A stage station",
    Drawing: () => (
      <Canvas background="#78acc0">
        <Haze high="#c4d4bc" low="#f8e4a8" />
        <Disc x={110} y={30} size={1.4} fill={CREAM} />
        <path fill="#c08058" d="M196 110l20-30 6-44h70l8 40 20 10v24z" />
        <path fill="#54342c" d="M246 62q8-18 18 0z" />
        <Ground y={112} fill="#dcb878" />
        <path fill="#d8a878" d="M108 130V84h104v46z" />
        <Shade d="M190 84h22v46h-22zM108 96h82v6h-82z" />
        <path fill={DARK_WOOD} d="M100 92h100v5H100zM103 97h3v35h-3zM194 97h3v35h-3z" />
        <Door x={150} y={130} size={0.5} />
        <path fill={INK} d="M120 106h12v11h-12zM170 106h12v11h-12z" />
        <Line stroke={IRON} d="M66 132l10-66 10 66M69 112h14l-11-20h8" width={1.5} />
        <Wheel x={76} y={62} size={1.4} fill={IRON} />
        <path fill={WOOD} d="M196 142h44l-4 12h-36z" />
        <Fence x={236} y={130} fill={WOOD} />
        <Cracks stroke="#b8945c" />
        <Verge fill="#8c6438" />
      </Canvas>
    ),
  },
  "night-herd": {
    title: "A camp on the plain",
    Drawing: () => (
      <Canvas background="#161e3c">
        <Haze high="#222e54" low="#38486c" />
        <Stars />
        <Disc x={110} y={36} />
        <Mesas y={104} fill="#262c4c" />
        <Ground y={112} fill="#343450" />
        <Repeated times={9} step={34}>
          <Figure x={16} y={112} size={0.7} fill="#7c9cb4" />
          <Figure x={32} y={110} size={0.55} fill="#5c7898" />
        </Repeated>
        <ellipse fill="#5c4850" cx="160" cy="146" rx="70" ry="14" />
        <Campfire x={160} y={146} size={1.3} />
        <Wagon x={230} y={150} size={1.1} />
        <Figure x={116} y={148} size={1.3} fill="#14142a" />
        <Cactus x={44} y={156} size={1.7} fill="#14142a" />
        <Verge fill="#101226" />
      </Canvas>
    ),
  },
  gallows: {
    title: "A gallows in the square",
    Drawing: () => (
      <Canvas background="#68a4c4">
        <Haze high="#a8cccc" low="#f4e0ac" />
        <Disc x={160} y={14} fill={CREAM} />
        <Ground y={116} fill="#d4b07c" />
        <Storefront x={30} y={122} size={1.3} fill="#a8543c" />
        <Storefront x={88} y={118} fill="#6c8c88" />
        <Storefront x={236} y={118} fill="#c49c54" />
        <Storefront x={294} y={122} size={1.3} fill="#8c7c98" />
        <Line stroke={BONE} d="M0 30q160 40 320 0" width={0.6} />
        <Repeated times={2} step={200}>
          <Repeated times={3} step={24}>
            <path fill={RED} d="M30 38h12l-6 14z" />
          </Repeated>
        </Repeated>
        <path fill={DARK_WOOD} d="M126 112V44h68v68h-6V51h-56v61zM120 116h6v28h-6zM194 116h6v28h-6z" />
        <path fill={WOOD} d="M114 108h92v9h-92z" />
        <Line stroke={DARK_WOOD} d="M124 118l72 24M196 118l-72 24M130 66l16-16" width={2.5} />
        <Line stroke={BONE} d="M160 51v22q-9 14 0 16 9-2 0-16" width={1.8} />
        <Repeated times={4} step={8} drop={8}>
          <path fill={WOOD} d="M204 114h14v4h-14z" />
        </Repeated>
        <Repeated times={7} step={48}>
          <Figure x={12} y={196} size={1.2} fill="#54382c" />
          <Figure x={34} y={202} size={1.2} fill="#3c2c2c" />
        </Repeated>
      </Canvas>
    ),
  },
  sunrise: {
    title: "Sunrise over the desert",
    Drawing: () => (
      <Canvas background="#7c8cbc">
        <Haze high="#eca8a0" low="#fcd898" />
        <Beam d="M160 100L40 0h50zM160 100L136 0h48zM160 100L230 0h50zM160 100L0 30v36zM160 100l160-70v36z" />
        <Disc x={164} y={96} size={2.2} fill="#fff4c4" />
        <Cloud x={70} y={44} size={1.2} fill="#fcd0b8" />
        <Cloud x={256} y={34} fill="#fcd0b8" />
        <Mesas y={108} fill="#b0708c" />
        <Ground y={120} fill="#c88c70" />
        <Rails />
        <Cactus x={84} y={146} size={1.4} fill="#6c4858" />
        <Cactus x={236} y={134} size={0.9} fill="#84586c" />
        <Birds x={204} y={52} fill="#6c4858" />
        <Verge fill="#54344c" />
      </Canvas>
    ),
  },
};
