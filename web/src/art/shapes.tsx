import type { SuitLetter } from "./cards";

export const INK = "#1d2530";
export const GOLD = "#f3b73f";
export const CREAM = "#fbf2da";

const PIPS: Record<SuitLetter, string> = {
  c: "M12 1a5.1 5.1 0 0 1 4.1 8.2 5.1 5.1 0 1 1-2.9 7.5c.2 2.9 1 4.8 2.8 6.5H8c1.8-1.7 2.6-3.6 2.8-6.5a5.1 5.1 0 1 1-2.9-7.5A5.1 5.1 0 0 1 12 1z",
  d: "M12 .3Q16 6.8 21.5 12 16 17.2 12 23.7 8 17.2 2.5 12 8 6.8 12 .3z",
  h: "M12 23C9 18 1.2 14 1.2 7.8A5.6 5.6 0 0 1 12 5.9a5.6 5.6 0 0 1 10.8 1.9C22.8 14 15 18 12 23z",
  s: "M12 .5C15 5.5 22 9 22 14.2a4.9 4.9 0 0 1-8.8 3c.2 2.6 1 4.4 2.8 6H8c1.8-1.6 2.6-3.4 2.8-6A4.9 4.9 0 0 1 2 14.2C2 9 9 5.5 12 .5z",
};

interface PipProps {
  suit: SuitLetter;
  x: number;
  y: number;
  size: number;
  fill?: string;
}

/** A suit's sign, centred on x and y. */
export function Pip({ suit, x, y, size, fill }: PipProps) {
  return (
    <path d={PIPS[suit]} fill={fill} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`} />
  );
}

export function Line({ stroke, d, width = 1.6 }: { stroke: string; d: string; width?: number }) {
  return <path fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" stroke-linejoin="round" d={d} />;
}
