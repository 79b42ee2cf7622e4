import { GOLD, INK, Line } from "../../shapes";
import { At, DARK_WOOD, type FilledSpot, Glow, IRON, LAMPLIGHT, RED, Repeated, Shade, type Spot, WOOD } from "./canvas";

export function Cottage({ fill, roof, panes = INK, ...spot }: FilledSpot & { roof: string; panes?: string }) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-22 0v-26h44V0zM10-40v-12h6v12z" />
      <path fill={roof} d="M-26-24l9-21h34l9 21z" />
      <Shade d="M-22-24h44v4h-44z" />
      <path fill={panes} d="M-17-17h8v8h-8zM9-17h8v8H9z" />
      <path fill={DARK_WOOD} d="M-4 0v-13q4-5 8 0V0z" />
    </At>
  );
}

/** A western shop, with a false front and a porch. */
export function Storefront({ fill, panes = INK, ...spot }: FilledSpot & { panes?: string }) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-22 0v-48h10v-6h24v6h10V0z" />
      <Shade d="M-15-45h30v8h-30zM-22-24h44v6h-44z" />
      <path fill={panes} d="M-17-17h9v10h-9zM8-17h9v10H8z" />
      <path fill={DARK_WOOD} d="M-4 0v-17h8V0zM-26-23l4-7h44l4 7zM-25 0v-23h2V0zM23 0v-23h2V0z" />
    </At>
  );
}

export function Church({ fill, roof, ...spot }: FilledSpot & { roof: string }) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-34 0v-22h44v-26h18V0z" />
      <path fill={roof} d="M-37-21l7-14h40v14zM8-47l11-24 11 24z" />
      <Shade d="M20-48h8V0h-8z" />
      <Repeated times={3} step={13}>
        <path fill={LAMPLIGHT} d="M-28-6v-8l2.5-4 2.5 4v8z" />
      </Repeated>
      <path fill={INK} d="M16-34v-6q3-5 6 0v6z" />
    </At>
  );
}

export function Lighthouse({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <Glow x={0} y={-68} radius={30} />
      <path fill={fill} d="M-12 0l4-60H8l4 60z" />
      <Shade d="M2-60h6l4 60H3z" />
      <path fill={LAMPLIGHT} d="M-6-62v-12H6v12z" />
      <path fill={IRON} d="M-11-59v-4h22v4zM-9-73l9-9 9 9zM-.5-74h1v12h-1zM-4-44h3v6h-3zM-3-24h3v6h-3z" />
    </At>
  );
}

export function Tent({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-24 0l4-20L0-38l20 18 4 20z" />
      <Shade d="M0-38l20 18 4 20H8z" />
      <path fill={INK} d="M-8 0l6-19L4 0zM-.5-37v-13h1v13zM0-50l13 3-13 4z" />
    </At>
  );
}

export function Ship({ fill, sails, ...spot }: FilledSpot & { sails: string }) {
  return (
    <At {...spot}>
      <path fill={fill} d="M-20-7h40l-7 7h-27zM-1-7v-32h1.5v32z" />
      <path fill={sails} d="M2-36q14 10 14 26H2zM-3-32q-10 10-13 22h13z" />
    </At>
  );
}

/** A spoked wheel, centred on x and y. */
export function Wheel({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <circle fill="none" stroke={fill} stroke-width="2" r="10" />
      <Line stroke={fill} d="M-10 0h20M0-10v20M-7-7L7 7M7-7L-7 7" width={1} />
      <circle fill={fill} r="2.2" />
    </At>
  );
}

export function Wagon(spot: Spot) {
  return (
    <At {...spot}>
      <path fill={WOOD} d="M-28-24h54l-2 13h-50zM24-14l22 6v2l-22-5z" />
      <path fill="#b9a681" d="M-24-24q4-12 14-9 10-8 22 9z" />
      <Line stroke={DARK_WOOD} d="M-27-18h52" width={0.8} />
      <Wheel x={-16} y={-10} fill={DARK_WOOD} />
      <Wheel x={15} y={-8} size={0.8} fill={DARK_WOOD} />
    </At>
  );
}

/** A steam engine that faces left. */
export function Engine(spot: Spot) {
  return (
    <At {...spot}>
      <path fill={INK} d="M-40-14v-18h50v18zM-34-32v-8l-6-9v-4h17v4l-6 9v8zM-14-32q0-9 5-9t5 9zM-40-16h78v6h-78z" />
      <path fill={RED} d="M10-14v-30h26v30zM-40-14L-56 0h18z" />
      <path fill={INK} d="M6-48h34v5H6zM41-8v-20h32v20zM44-28q12-10 26 0z" />
      <path fill={LAMPLIGHT} d="M16-39h14v11H16zM-47-37h7v8h-7z" />
      <Line stroke={GOLD} d="M-24-31v16M-2-31v16M43-22h28" width={1} />
      <Wheel x={-29} y={-5} size={0.5} fill={RED} />
      <Wheel x={-4} y={-10} fill={RED} />
      <Wheel x={20} y={-10} fill={RED} />
      <Repeated times={2} step={17}>
        <Wheel x={49} y={-5} size={0.5} fill={RED} />
      </Repeated>
    </At>
  );
}

export function Coach(spot: Spot) {
  return (
    <At {...spot}>
      <path fill="#2f5148" d="M-34-8v-28h68v28z" />
      <path fill={INK} d="M-38-35q2-5 10-5v-3h56v3q8 0 10 5zM-39-10h78v3h-78z" />
      <Repeated times={5} step={13}>
        <path fill={LAMPLIGHT} d="M-30-30h8v10h-8z" />
      </Repeated>
      <Repeated times={2} step={42}>
        <circle fill={INK} cx="-26" cy="-4" r="4" />
        <circle fill={INK} cx="-16" cy="-4" r="4" />
      </Repeated>
    </At>
  );
}

/** Smoke that trails up and to the right of its spot. */
export function Smoke({ fill, ...spot }: FilledSpot) {
  return (
    <At {...spot}>
      <path
        fill={fill}
        opacity=".55"
        d="M-3 0q-8-12 4-16 2-13 17-10 10-12 26-5 18-9 32 2 22-2 30 8-20 8-38 4-14 8-30 3-12 7-24 4Q6-8 3 0z"
      />
    </At>
  );
}
