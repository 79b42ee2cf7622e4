import { CREAM, GOLD, INK, Line } from "../shapes";
import {
  Beam,
  BONE,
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
import { Cave, EMBER, MOSS, OCHRE, PLUM, Room, Shelves, SLATE, TEAL, Vault } from "./parts/interiors";
import { Books, Bottle, Candle, Chair, Chest, Crate, Eyes, Gold, Lantern, Skull, Table } from "./parts/props";

/** The grander rooms of a palace. */
export const HALLS: Places = {
  feast: {
    title: "A long table",
    Drawing: () => (
      <Vault palette={EMBER}>
        <Mirrored>
          <path fill="#c29545" d="M70 30h22v46l-11-8-11 8z" />
          <Chair x={112} y={128} size={1.1} fill={RED} />
        </Mirrored>
        <Chair x={160} y={124} size={1.5} fill={RED} />
        <Line stroke={IRON} d="M160 0v26M132 40l28-16 28 16zM128 41h64" width={1.5} />
        <Repeated times={3} step={28}>
          <Candle x={132} y={41} size={0.8} />
        </Repeated>
        <Table x={160} y={166} size={1.9} fill={BONE} />
        <ellipse fill={STEEL} cx="160" cy="116" rx="24" ry="4" />
        <path fill="#b8703c" d="M142 115q2-18 20-16 14 2 16 16z" />
        <Line stroke={BONE} d="M174 106l9-7" width={2.5} />
        <Mirrored>
          <Candle x={122} y={116} size={1.2} />
          <ellipse fill={STEEL} cx="100" cy="117" rx="10" ry="2.5" />
        </Mirrored>
        <Bottle x={206} y={116} size={1.1} fill="#3f7f5a" />
      </Vault>
    ),
  },
  "great-hall": {
    title: "A pillared hall",
    Drawing: () => (
      <Vault palette={SLATE}>
        <path fill={RED} d="M146 122h28l44 58H102z" />
        <Glow x={160} y={76} radius={60} />
        <path fill="#8494a0" d="M128 124v-6h8v-6h48v6h8v6z" />
        <path fill={GOLD} d="M144 112V62l8 6 8-16 8 16 8-6v50z" />
        <path fill={RED} d="M149 100V74h22v26z" />
        <Shade d="M144 100h32v12h-32z" />
        <Mirrored>
          <path fill="#7c8c9c" d="M108 128V30h-4v-8h20v8h-4v98zM56 152V20h-6V8h34v12h-6v132l6 6H50z" />
          <Shade d="M116 30h4v98h-4zM70 20h8v132h-8z" />
          <path fill="#8c2c40" d="M86 26h16v50l-8-7-8 7z" />
        </Mirrored>
      </Vault>
    ),
  },
  crypt: {
    title: "A crypt",
    Drawing: () => (
      <Vault palette={PLUM}>
        <Glow x={160} y={70} radius={64} fill="#f06070" />
        <Mirrored>
          <path fill="#8c2c40" d="M104 20h46q-6 44-34 60l6 42h-18z" />
          <Shade d="M112 20h6q0 36-6 56z" />
          <Line stroke={GOLD} d="M86 146V104M76 104h20" width={2} />
          <Candle x={77} y={104} />
          <Candle x={95} y={104} />
        </Mirrored>
        <path fill="#8c84a0" d="M108 150v-14h104v14z" />
        <path fill={INK} d="M146 136l-10-62 12-24h24l12 24-10 62z" />
        <path fill="#b02c44" d="M150 131l-8-56 9-20h18l9 20-8 56z" />
        <path fill={BONE} d="M150 62h20v10h-20z" />
        <path fill={INK} d="M196 54l-3-4-1 5q-7-6-14-2l14 9 20-8q-8-5-16 0z" />
      </Vault>
    ),
  },
  hoard: {
    title: "A dragon’s hoard",
    Drawing: () => (
      <Vault palette={EMBER}>
        <Glow x={160} y={110} radius={84} />
        <Gold x={160} y={144} size={3.6} />
        <path
          fill="#3c6c4c"
          d="M96 104q10-44 60-42l14-34 18 20 22-8-2 30q24 12 22 40-30-14-60-8-14 14-46 14-18 0-28-12z"
        />
        <Shade d="M156 62l14-34 18 20 22-8-2 30z" />
        <Line stroke="#3c6c4c" d="M226 104q20 22-14 28" width={8} />
        <path fill="#548c5c" d="M92 112q0-10 16-12 8-14 26-10l14-12-4 16q8 14-6 22z" />
        <path fill={LAMPLIGHT} d="M118 100l12-2q-4 8-12 2z" />
        <path fill={INK} d="M123 99h2v4h-2zM97 107h3v2h-3z" />
        <Line stroke={BONE} d="M94 102q-8-8-2-16" width={1} />
        <Gold x={76} y={160} size={1.4} />
        <Chest x={232} y={162} size={1.2} />
      </Vault>
    ),
  },
  crown: {
    title: "A crown on a cushion",
    Drawing: () => (
      <Vault palette={PLUM}>
        <Beam d="M150 0h20l36 150h-92z" />
        <ellipse fill="#8c7ca0" cx="160" cy="150" rx="46" ry="7" />
        <path fill="#a8a0b4" d="M144 148V104h-5v-6h42v6h-5v44z" />
        <Shade d="M166 104h10v44h-10z" />
        <path fill={RED} d="M134 98q-2-12 8-12h36q10 0 8 12z" />
        <path fill={GOLD} d="M144 87l-5-26 13 12 8-18 8 18 13-12-5 26z" />
        <circle fill={RED} cx="160" cy="79" r="3" />
        <circle fill="#58a4bc" cx="149" cy="81" r="2" />
        <circle fill="#58a4bc" cx="171" cy="81" r="2" />
        <path fill="#7c7890" d="M230 136v-32h-8V72l14-6V48h20v18l14 6v32h-8v32h-12v-24h-8v24z" />
        <Eyes x={246} y={57} size={0.9} />
      </Vault>
    ),
  },
  library: {
    title: "A library",
    Drawing: () => (
      <Vault palette={MOSS}>
        <Shelves>
          <Repeated times={4} step={32}>
            <Books x={112} y={54} size={1.1} />
          </Repeated>
        </Shelves>
        <Line stroke={STEEL} d="M90 44q70 26 140-4M90 96q70 22 140-2" width={1.4} />
        <Line stroke={WOOD} d="M236 140l14-100M252 142l12-100M239 122h15M242 102h15M245 82h14M248 62h14" width={2} />
        <path fill={DARK_WOOD} d="M156 160v-30h8v30l12 4h-32z" />
        <Glow x={160} y={120} radius={36} fill="#a0f0d0" />
        <path fill={BONE} d="M134 132l4-18q12-4 22 2 10-6 22-2l4 18q-14-4-26 1-12-5-26-1z" />
        <Line stroke="#8c8468" d="M160 116v16M142 120h13m-14 5h14m10-5h13m-13 5h14" width={0.7} />
        <Candle x={70} y={140} size={1.6} />
      </Vault>
    ),
  },
  study: {
    title: "A study",
    Drawing: () => (
      <Vault palette={OCHRE}>
        <path fill="#22342e" d="M116 40h88v50h-88z" />
        <Line stroke={WOOD} d="M116 40h88v50h-88z" width={3} />
        <Line stroke={BONE} d="M126 80l18-28 18 28zM172 54h22m-22 9h16m-16 9h20" width={0.9} />
        <Chair x={160} y={134} size={1.1} fill="#3f6f6a" />
        <Table x={160} y={156} size={1.3} />
        <Books x={124} y={122} />
        <path fill={BONE} d="M146 124l3-6h26l3 6z" />
        <Candle x={198} y={122} size={1.2} />
        <Line stroke={CREAM} d="M182 120l6-16" width={1.5} />
        <circle fill="#58949c" cx="250" cy="104" r="15" />
        <path fill="#8cac6c" d="M242 94l12 2-2 10-8 6zM256 108l7-4-3 11z" />
        <Line stroke={GOLD} d="M250 86a18 18 0 0 1 0 36v18m-10 1h20" width={2} />
        <Line stroke={GOLD} d="M70 76a4 4 0 1 0 .1 0M70 84v18h5m-5-5h4" width={2} />
      </Vault>
    ),
  },
  "card-table": {
    title: "A card table",
    Drawing: () => (
      <Cave palette={MOSS}>
        <Lantern x={160} y={48} />
        <Beam d="M156 54h8l60 62H96z" />
        <Chair x={160} y={124} size={1.3} fill={RED} />
        <Mirrored>
          <Chair x={88} y={150} size={1.3} fill={RED} />
        </Mirrored>
        <path fill={DARK_WOOD} d="M152 130h16v28l16 6h-48l16-6z" />
        <ellipse fill={WOOD} cx="160" cy="124" rx="62" ry="16" />
        <ellipse fill="#3c8058" cx="160" cy="121" rx="56" ry="12" />
        <Repeated times={3} step={13}>
          <path fill={CREAM} d="M128 126l2-11h10l-1 11z" />
          <circle fill={RED} cx="135" cy="120" r="2" />
        </Repeated>
        <Gold x={190} y={124} size={0.5} />
        <Skull x={160} y={104} size={1.2} />
        <path fill={BONE} d="M110 123v-6h7v6z" />
      </Cave>
    ),
  },
  chapel: {
    title: "A chapel",
    Drawing: () => (
      <Vault palette={PLUM}>
        <Glow x={160} y={58} radius={60} />
        <path fill={INK} d="M138 90V52q0-20 22-30 22 10 22 30v38z" />
        <path fill="#4c88b8" d="M142 87V62h17v25zM161 60V27q17 9 17 25v8z" />
        <path fill="#c4503c" d="M161 87V62h17v25zM142 60v-8q0-16 17-25v33z" />
        <circle fill={GOLD} cx="160" cy="60" r="9" />
        <Beam d="M142 90h36l34 80H108z" />
        <path fill="#a8a0b4" d="M130 130v-24h60v24z" />
        <path fill={CREAM} d="M126 102h68v8h-68z" />
        <path fill={RED} d="M152 102h16v22l-8-4-8 4z" />
        <Mirrored>
          <Candle x={136} y={102} size={1.2} />
          <path fill={DARK_WOOD} d="M52 148v-18h66v18h-4v-6H56v6z" />
          <path fill={WOOD} d="M30 176v-26h76v26h-5v-9H35v9z" />
        </Mirrored>
      </Vault>
    ),
  },
  bath: {
    title: "A hot bath",
    Drawing: () => (
      <Vault palette={TEAL}>
        <Mirrored>
          <path fill="#c4ccc0" d="M88 126V44h-4v-7h22v7h-4v82z" />
          <Shade d="M97 44h5v82h-5z" />
        </Mirrored>
        <circle fill={GOLD} cx="160" cy="70" r="13" />
        <Line stroke="#8c5c1c" d="M155 66h.1M165 66h.1" width={2} />
        <circle fill="#8c5c1c" cx="160" cy="75" r="3.5" />
        <ellipse fill="#c4ccc0" cx="160" cy="138" rx="104" ry="25" />
        <ellipse fill="#4cacb0" cx="160" cy="136" rx="92" ry="18" />
        <Line stroke="#b4ece4" d="M160 77v52" width={4} />
        <Line stroke="#b4ece4" d="M140 132q20 8 40 0M100 138h20m76 4h26" width={1} />
        <Line stroke="#dcece4" d="M122 120q-8-10 0-20t0-20M198 122q8-10 0-20t0-20" width={1.5} />
        <path fill="#3c7c50" d="M190 138q8-16 16 0zM210 138q6-11 12 0z" />
        <Line stroke="#e890a0" d="M128 144h.1m14 3h.1M112 132h.1" width={3} />
      </Vault>
    ),
  },
  nursery: {
    title: "A nursery",
    Drawing: () => (
      <Room palette={PLUM}>
        <Lantern x={222} y={56} />
        <Line stroke={BONE} d="M150 8v32M130 40h40M130 40v12M150 40v20M170 40v10" width={0.6} />
        <circle fill={GOLD} cx="130" cy="55" r="4" />
        <circle fill="#58a4bc" cx="150" cy="63" r="4" />
        <circle fill={RED} cx="170" cy="53" r="4" />
        <path fill={CREAM} d="M120 112q0-34 30-32l-4 32z" />
        <path fill="#8cacd0" d="M142 112q24-10 46 0z" />
        <path fill={WOOD} d="M118 110h76l-8 28h-60z" />
        <Shade d="M122 120h68v2h-68z" />
        <Line stroke={DARK_WOOD} d="M112 140q44 22 88 0M134 138v8M178 138v8" width={4} />
        <Chair x={74} y={144} size={1.4} fill="#8c84a0" />
        <Crate x={232} y={156} size={0.6} fill={RED} />
        <Crate x={248} y={158} size={0.6} fill="#4c88b8" />
        <Crate x={240} y={144} size={0.6} fill={GOLD} />
      </Room>
    ),
  },
  portraits: {
    title: "A gallery of portraits",
    Drawing: () => (
      <Vault palette={EMBER}>
        <path fill="#8c2c40" d="M0 140h320v22H0z" />
        <Line stroke={GOLD} d="M0 143h320M0 159h320" width={1} />
        <Repeated times={5} step={54}>
          <path fill={GOLD} d="M31 46h42v58H31z" />
          <path fill="#2c3c48" d="M35 50h34v50H35z" />
          <path fill="#8c2c40" d="M37 100q2-16 15-16t15 16z" />
          <ellipse fill="#e8ad85" cx="52" cy="75" rx="8" ry="10" />
          <path fill={GOLD} d="M44 68l-1-11 5 5 4-7 4 7 5-5-1 11z" />
          <Line stroke={INK} d="M49 74h.1M55 74h.1" width={1.6} />
          <circle fill={INK} cx="52" cy="81" r="1.8" />
        </Repeated>
        <Glow x={160} y={76} radius={60} />
      </Vault>
    ),
  },
  scales: {
    title: "A great pair of scales",
    Drawing: () => (
      <Vault palette={TEAL}>
        <Glow x={160} y={60} radius={60} />
        <path fill="#d0932a" d="M155 36h10v92l20 12h-50l20-12z" />
        <Line stroke={GOLD} d="M100 54l120-26" width={5} />
        <circle fill={GOLD} cx="160" cy="41" r="9" />
        <circle fill={INK} cx="160" cy="41" r="3" />
        <Line stroke={GOLD} d="M100 54l-26 70m26-70 26 70M220 28l-26 54m26-54 26 54" width={1} />
        <Gold x={100} y={125} size={0.8} />
        <path fill={GOLD} d="M70 124h60q-6 14-30 14t-30-14zM190 82h60q-6 14-30 14t-30-14z" />
        <Shade d="M70 150q30-8 60 0-30 8-60 0z" />
        <path fill={IRON} d="M208 82l4-18h16l4 18z" />
      </Vault>
    ),
  },
};
