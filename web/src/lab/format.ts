/**
 * A share as a number out of 100. A sample cannot prove that something always or never happens, so it never shows 0 or
 * 100.
 */
export function outOf100(share: number, digits = 0): string {
  const least = 10 ** -digits;
  const shown = Number((share * 100).toFixed(digits));
  if (shown < least) return `<${least.toFixed(digits)}`;
  return shown >= 100 ? `>${(100 - least).toFixed(digits)}` : shown.toFixed(digits);
}

export const formatEstimate = (share: number, digits = 1): string => `${outOf100(share, digits)}%`;

/** An exact chance says 0% or 100% only when it is. */
export const formatExact = (chance: number): string =>
  chance === 0 || chance === 1 ? `${chance * 100}%` : formatEstimate(chance);

export const formatInterval = ([low = 0, high = 1]: number[]): string =>
  `${formatEstimate(low)} to ${formatEstimate(high)}`;

export function formatChange(change: number): string {
  const size = Math.abs(change).toFixed(1);
  return Number(size) === 0 ? size : `${change > 0 ? "+" : "−"}${size}`;
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
