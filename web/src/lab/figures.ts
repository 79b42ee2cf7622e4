export const count = (n: number): string => n.toLocaleString("en-GB");

/** A share out of 100. No number of fights proves that something always or never happens, so it stops short of both. */
export function outOf100(share: number, digits = 0): string {
  const least = 10 ** -digits;
  const shown = Number((share * 100).toFixed(digits));
  if (shown < least) return `<${least.toFixed(digits)}`;
  return shown >= 100 ? `>${(100 - least).toFixed(digits)}` : shown.toFixed(digits);
}

export const estimate = (share: number, digits = 1): string => `${outOf100(share, digits)}%`;

/** An exact chance says 0% or 100% only when it is. */
export const exact = (chance: number): string => (chance === 0 || chance === 1 ? `${chance * 100}%` : estimate(chance));

export const interval = ([low = 0, high = 1]: number[]): string => `${estimate(low)} to ${estimate(high)}`;

export function signed(change: number): string {
  const size = Math.abs(change).toFixed(1);
  return Number(size) === 0 ? size : `${change > 0 ? "+" : "−"}${size}`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
