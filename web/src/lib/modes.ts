import type { Info } from "../wire.gen";

/**
 * The kind of solo play that a mode is, if any. A table keeps its adventure even when the server no longer lists that
 * mode.
 */
export function soloKind(info: Info | undefined, mode: string): string | undefined {
  const listed = info?.modes.find(({ id }) => id === mode);
  if (listed) return listed.solo;
  if (mode === "tryout") return mode;
  return mode.startsWith("solo-") ? "adventure" : undefined;
}
