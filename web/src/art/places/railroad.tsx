import { CREAM, GOLD, INK, Line } from "../shapes";
import { Coach, Cottage, Engine, Smoke, Storefront } from "./parts/buildings";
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
import { Rails, Room, SLATE } from "./parts/interiors";
import { Cactus, Disc, Ground, Haze, Mesas, Peaks, Pine, Stars, Tree, Verge, Water } from "./parts/land";
import { Chest, Crate, Door, Figure, Flame, Lantern, Sack, Window } from "./parts/props";

/** A railroad by night. */
export const RAILROAD: Places = {
  depot: {
    title: "A depot at night",
    Drawing: () => (
      <Canvas background="#1a2040">
        <Haze high="#3c2c50" low="#8c4444" />
        <Stars />
        <Glow x={40} y={104} radius={80} fill={FLAME} />
        <Flame x={30} y={92} size={1.2} />
        <Flame x={58} y={96} size={0.8} />
        <Storefront x={22} y={122} size={0.8} fill="#241c30" />
        <Storefront x={60} y={122} size={0.65} fill="#241c30" />
        <Ground y={122} fill="#3c3448" />
        <path fill="#7c5848" d="M196 126V76h100v50z" />
        <path fill="#2c2434" d="M180 82l20-22h96l20 22z" />
        <Window x={262} y={112} size={0.6} fill={LAMPLIGHT} />
        <circle fill={CREAM} cx="214" cy="70" r="8" />
        <Line stroke={INK} d="M214 64v6l-4 2" width={1} />
        <Smoke x={113} y={78} size={1.2} fill="#a4a0b8" />
        <Beam d="M96 104L0 92v52z" />
        <Engine x={150} y={144} size={1.2} />
        <Coach x={286} y={144} size={1.2} />
        <path fill={STEEL} d="M0 144h320v2H0z" />
        <path fill="#54444c" d="M0 156h320v24H0z" />
        <Shade d="M0 156h320v4H0z" />
        <Chest x={96} y={172} size={0.8} />
        <Sack x={120} y={172} size={0.7} />
        <Figure x={206} y={174} size={1.2} fill="#14142a" />
      </Canvas>
    ),
  },
  "night-train": {
    title: "A night train",
    Drawing: () => (
      <Canvas background="#141c3c">
        <Haze high="#2c3e70" low="#5870a4" />
        <Stars />
        <Disc x={110} y={42} size={1.5} />
        <Peaks y={112} fill="#44588c" />
        <Ground y={128} fill="#34426c" />
        <At x={160} y={132} turn={5}>
          <Smoke x={-40} y={-56} size={1.4} fill="#8c98bc" />
          <Beam d="M-56-38l-120-18v60z" />
          <Engine x={-6} y={0} size={1.1} />
          <Coach x={118} y={0} size={1.1} />
          <path fill="#5c6484" d="M-170 0h340v2h-340z" />
          <path fill="#161a30" d="M-170 2h340v70h-340z" />
        </At>
        <Pine x={26} y={176} size={1.7} fill="#0c1022" />
        <Pine x={60} y={184} size={1.1} fill="#0c1022" />
        <Pine x={298} y={190} size={1.3} fill="#0c1022" />
      </Canvas>
    ),
  },
  coach: {
    title: "Inside a coach",
    Drawing: () => (
      <Canvas background="#6c4034">
        <path fill="#8c6044" d="M0 0h320L196 50h-72z" />
        <path fill="#54302c" d="M124 50h72v62h-72z" />
        <path fill="#3c2428" d="M124 112h72l124 68H0z" />
        <path fill={RED} d="M150 112h20l34 68h-88z" />
        <Door x={160} y={112} size={0.9} />
        <Mirrored>
          <path fill="#24346c" d="M8 26l42 14v56L8 102zM60 44l28 9v38l-28 4zM96 56l18 6v26l-18 2z" />
          <Line stroke={CREAM} d="M22 48h.1M38 70h.1M74 62h.1" width={1.4} />
          <Line stroke={GOLD} d="M0 12l122 42" width={1.2} />
          <Figure x={124} y={134} size={1.3} fill="#201828" />
          <path fill="#2f6454" d="M104 130v-26q18-6 36 0v26z" />
          <Figure x={88} y={164} size={2} fill="#201828" />
          <path fill="#3c7864" d="M62 154v-38q32-9 64 0v38z" />
          <Shade d="M62 142h64v12H62z" />
          <path fill="#2f6454" d="M0 180v-44q50-12 100 0v44z" />
          <Line stroke={GOLD} d="M100 180v-44M126 154v-38" width={1.5} />
        </Mirrored>
        <Lantern x={160} y={32} />
      </Canvas>
    ),
  },
  "water-tower": {
    title: "A water tower",
    Drawing: () => (
      <Canvas background="#182444">
        <Haze high="#243c5c" low="#3c5c74" />
        <Stars />
        <Disc x={226} y={40} size={1.1} />
        <Mesas y={116} fill="#243450" />
        <Ground y={128} fill="#344054" />
        <Line stroke="#33282c" d="M138 84l-8 56M182 84l8 56" width={4} />
        <Line stroke="#33282c" d="M136 92l52 40M184 92l-52 40" width={2} />
        <path fill={WOOD} d="M130 86V42h60v44z" />
        <Shade d="M170 42h20v44h-20z" />
        <Line stroke={IRON} d="M130 52h60M130 66h60M130 80h60" width={2} />
        <path fill="#54302c" d="M124 43l36-22 36 22z" />
        <Line stroke={STEEL} d="M132 80l-32 14v6" width={5} />
        <path fill={GOLD} d="M110 96h9v8h-9z" />
        <Line stroke={GOLD} d="M112 96q2.5-8 5 0" width={1.2} />
        <Figure x={206} y={144} size={1.1} fill="#12162a" />
        <Figure x={226} y={142} size={0.95} fill="#12162a" />
        <Flame x={216} y={126} size={0.35} />
        <Repeated times={17} step={20}>
          <path fill="#33282c" d="M0 154h10l-4 10H-4z" />
        </Repeated>
        <Line stroke={STEEL} d="M0 154h320M0 162h320" width={1.5} />
        <Cactus x={48} y={140} size={1.3} fill="#16203a" />
      </Canvas>
    ),
  },
  orchard: {
    title: "An orchard in blossom",
    Drawing: () => (
      <Canvas background="#1c2448">
        <Haze high="#30386c" low="#54548c" />
        <Stars />
        <Disc x={160} y={34} size={1.1} />
        <Peaks y={100} fill="#343c6c" />
        <Ground y={106} fill="#38445c" />
        <path fill="#54586c" d="M154 104h12l50 76H104z" />
        <Mirrored>
          <Tree x={140} y={110} size={0.5} fill="#a87ca4" />
          <Tree x={84} y={110} size={0.5} fill="#a87ca4" />
          <Tree x={30} y={112} size={0.5} fill="#a87ca4" />
          <Tree x={116} y={126} fill="#d094b4" />
          <Tree x={56} y={126} size={0.9} fill="#d094b4" />
          <Tree x={66} y={168} size={2} fill="#ecb0c4" />
          <Line stroke={CREAM} d="M46 96h.1M70 84h.1M88 104h.1M62 108h.1M110 90h.1M124 96h.1" width={2.4} />
          <path fill={IRON} d="M122 156l2-10h3v-10h4v10h3l2 10z" />
          <Flame x={129} y={136} size={0.45} />
        </Mirrored>
      </Canvas>
    ),
  },
  trestle: {
    title: "A trestle bridge",
    Drawing: () => (
      <Canvas background="#182048">
        <Haze high="#283868" low="#40588c" />
        <Stars />
        <Disc x={160} y={60} size={2.6} fill="#dce4ec" />
        <Peaks y={140} fill="#28345c" />
        <Water y={164} fill="#3c5c8c" ripple="#a4bcd8" />
        <Smoke x={112} y={46} size={0.6} fill="#8c98bc" />
        <Engine x={130} y={76} size={0.55} />
        <Coach x={193} y={76} size={0.55} />
        <Coach x={236} y={76} size={0.55} />
        <path fill="#1c1828" d="M0 76h320v5H0z" />
        <Repeated times={8} step={30}>
          <Line stroke="#1c1828" d="M40 80v96M40 80l30 30H40l30 30H40l30 30M70 80l-30 30" width={2} />
        </Repeated>
        <path fill="#12142a" d="M0 74h44l14 36 20 20 12 50H0zM320 74h-40l-14 40-18 20-12 46h84z" />
        <Pine x={20} y={76} size={0.9} fill="#12142a" />
        <Pine x={302} y={76} size={0.7} fill="#12142a" />
      </Canvas>
    ),
  },
  "baggage-car": {
    title: "A baggage car",
    Drawing: () => (
      <Room palette={SLATE}>
        <Window x={244} y={70} size={0.7} fill="#24346c" />
        <Lantern x={160} y={44} />
        <Crate x={66} y={136} size={1.5} />
        <Crate x={72} y={103} size={1.1} />
        <Chest x={252} y={140} size={1.3} />
        <Sack x={222} y={130} />
        <Glow x={160} y={124} radius={56} fill="#f06070" />
        <path fill={DARK_WOOD} d="M112 150v-12h8v12zM200 150v-12h8v12z" />
        <path fill="#1c1420" d="M98 134v-22l32-12 92 12v22l-92 6z" />
        <path fill="#4c2c3c" d="M98 112l32-12 92 12-92 6z" />
        <Repeated times={6} step={18}>
          <path fill="none" stroke={STEEL} stroke-width="2.4" stroke-dasharray="4 1.5" d="M118 104l-4 12v24" />
        </Repeated>
        <path fill={GOLD} d="M153 122h13v12h-13z" />
        <path fill={RED} d="M158 125h3v6h-3z" />
      </Room>
    ),
  },
  "train-roof": {
    title: "The roof of a train",
    Drawing: () => (
      <Canvas background="#242c58">
        <Haze high="#54548c" low="#c8a0a8" />
        <Stars />
        <Mesas y={116} fill="#4c4470" />
        <Ground y={126} fill="#383454" />
        <Smoke x={-10} y={70} size={1.6} fill="#8c98bc" />
        <Repeated times={3} step={54} drop={-9}>
          <Glow x={120} y={62} radius={30} fill={CREAM} />
          <path
            fill="#dcd8e4"
            d="M106 66h20l8-12 4-3 9 9-3 3-6-3-3 12 12 3 3 7-3 1-3-5-14-1h-18l-12 9-8-1 8-3 5-9q-8-2-16 2 6-10 17-9zM117 66l1-13h-3v-2h3l1-4h4l1 4h3v2h-3l1 13z"
          />
          <Line stroke="#dcd8e4" d="M124 57l8-18" width={1} />
        </Repeated>
        <Coach x={-22} y={194} size={2.3} />
        <Coach x={160} y={194} size={2.3} />
        <Coach x={342} y={194} size={2.3} />
        <path fill="#5c6484" d="M96 94h128v2H96z" />
        <Figure x={126} y={95} size={0.85} fill="#12121e" />
        <path fill={IRON} d="M190 95v-7h-2l5-5 5 5h-2v7z" />
      </Canvas>
    ),
  },
  tunnel: {
    title: "A tunnel at dawn",
    Drawing: () => (
      <Canvas background="#6c74ac">
        <Haze high="#d498a4" low="#fcd098" />
        <Disc x={22} y={100} size={1.8} fill="#fff4c4" />
        <path fill="#6c5470" d="M40 130l44-62 30-14 44-48 40 34 30 6 92 60v74H40z" />
        <path fill="#f4b888" d="M114 54l44-48 40 34-24-6-14 14-14-12z" />
        <Shade d="M158 6l40 34 30 6 92 60v30H200z" />
        <Ground y={128} fill="#846468" />
        <path fill="#a89090" d="M124 126V88a36 36 0 0 1 72 0v38z" />
        <path fill="#141224" d="M134 126V90a26 26 0 0 1 52 0v36z" />
        <Shade d="M156 52h8v12h-8zM124 100h10v2h-10zM186 100h10v2h-10z" />
        <Rails />
        <Pine x={84} y={136} size={1.2} fill="#3c3450" />
        <Pine x={240} y={138} size={1.5} fill="#3c3450" />
        <Pine x={274} y={146} size={1.1} fill="#3c3450" />
        <Beam d="M0 96l320 44v40H0z" />
        <Verge fill="#30263c" />
      </Canvas>
    ),
  },
  canyon: {
    title: "A town in a canyon",
    Drawing: () => (
      <Canvas background="#f4cc94">
        <path fill="#5c4c80" d="M100 60h120v120H100z" />
        <Mirrored>
          <path fill="#d88c64" d="M0 0h128l8 22H0z" />
          <path fill="#443c6c" d="M0 20h135l8 30-10 26 6 54H0z" />
          <Shade d="M40 46h102v5H40zM40 82h94v5H40z" />
        </Mirrored>
        <Ground y={128} fill="#383458" />
        <path fill="#4c6c9c" d="M156 126h8q-4 30 26 54h-56q26-26 22-54z" />
        <Glow x={160} y={120} radius={70} />
        <Cottage x={116} y={134} size={0.8} fill="#7c7098" roof="#28243c" panes={LAMPLIGHT} />
        <Cottage x={206} y={136} size={0.9} fill="#8c7494" roof="#28243c" panes={LAMPLIGHT} />
        <Cottage x={164} y={122} size={0.45} fill="#7c7098" roof="#28243c" panes={LAMPLIGHT} />
        <Line stroke={BONE} d="M132 158q28-20 56 0M132 150q28-20 56 0M132 150v8M160 140v8M188 150v8" width={2} />
        <path fill="#201c38" d="M0 0h50l18 60-8 50 24 70H0zM320 0h-50l-16 56 8 56-24 68h82z" />
      </Canvas>
    ),
  },
};
