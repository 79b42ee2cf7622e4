// "Try it" leaves an editor for a fight. The tab remembers the way back, and the editor's draft keeps what was typed.
import { signal } from "@preact/signals";
import { fetchJson } from "../lib/api";
import { hostKey, ownerKeys, passes, rememberPass } from "../lib/keys";
import { load, save } from "../lib/storage";
import type { Design, PackTryout, Pass, Request } from "../wire.gen";

/** Which editor was open, and on what. */
export interface EditorPlace {
  /** The design that the editor was opened with. */
  initial: Design;
  /** At a table, the dialog that held the editor. */
  dialog?: "packs" | "propose" | "review";
  character?: number;
  pack?: string;
  request?: Request;
}

interface Tryout {
  game: string;
  request: PackTryout;
  /** The address of the editor. */
  back: string;
  place: EditorPlace;
  /** Set once the editor has been opened again. */
  returned?: boolean;
}

/** The id of the table on the screen, if no fight is going on at it. */
export const tableAtPeace = signal("");

export const lastTryout = (): Tryout | null => load<Tryout | null>("sessionStorage", "tryout", null);

/** Deals a fight, and gives its address. */
export async function dealTryout({ game, request }: Pick<Tryout, "game" | "request">): Promise<string> {
  const keys = { owner: request.owner ?? ownerKeys()[0], hostKey: hostKey(), seat: passes()[0] };
  const pass = await fetchJson<Pass>(`packs/${encodeURIComponent(game)}/try`, { ...request, ...keys });
  rememberPass(pass);
  return `#/try/${pass.table}`;
}

export async function startTryout(game: string, request: PackTryout, place: EditorPlace): Promise<void> {
  const address = await dealTryout({ game, request });
  save("sessionStorage", "tryout", { game, request, back: location.hash, place } satisfies Tryout);
  location.hash = address;
}

/** The editor to open, if this screen is being returned to from a fight. */
export function placeToReturnTo(): EditorPlace | undefined {
  const tryout = lastTryout();
  return tryout && !tryout.returned && tryout.back === location.hash ? tryout.place : undefined;
}

export function noteReturn(): void {
  if (placeToReturnTo()) save("sessionStorage", "tryout", { ...lastTryout(), returned: true });
}
