import { useEffect } from "preact/hooks";
import { buzz, playSound } from "../../lib/sound";
import { type Table, useTable } from "../context";
import { lunge, reel } from "./motion";
import type { Playback } from "./playback";
import { participants, type Result } from "./results";

/** Lengths of vibration and of the pauses between, in milliseconds. */
const BUZZES = { dealt: [18], taken: [45, 40, 70] };

/** The character who came off worse when another went for them, if the actor won. */
function victimOf({ entry }: Result): number | undefined {
  const [actor, target, ...others] = entry.clash?.sides ?? [];
  const isOnCharacter = !!target && target.who > 0 && others.length === 0;
  return isOnCharacter && actor?.won ? target.who : undefined;
}

/** Plays the sounds, the buzz and the portraits' movements of the result that is being shown. */
export function useImpact({ playing, landed, buildUp }: Playback): void {
  const table = useTable();
  const seq = playing?.entry.seq;
  useEffect(() => {
    if (playing && buildUp > 0) playSound("cards");
  }, [seq]);
  useEffect(() => {
    if (playing && landed) land(table, playing);
  }, [seq, landed]);
}

function land(table: Table, result: Result): void {
  const victim = victimOf(result);
  const { actor = 0, tag } = result.entry;
  if (victim === undefined) {
    const failed = tag?.tone === "harm" || tag?.tone === "off";
    playSound(failed ? "miss" : "success");
    return;
  }
  lunge(actor, victim);
  reel(victim);
  playSound(participants(result).some((id) => table.character(id).out) ? "fall" : "hit");
  if (table.role(victim)) buzz(BUZZES.taken);
  else if (table.role(actor)) buzz(BUZZES.dealt);
}
