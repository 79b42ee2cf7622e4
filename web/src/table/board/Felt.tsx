import type { ComponentChildren } from "preact";
import { ScenePicture } from "../../picture/ScenePicture";
import { type Table, useTable } from "../context";
import { useImpact } from "./impact";
import { type Playback, PlaybackContext, useNewPlayback } from "./playback";

const awaitsBot = (table: Table): boolean => !!table.view.waiting?.some((id) => table.isBot(id));

/** Whether there is anything to skip: results that wait their turn, or a bot's pause. */
export const canSkip = (table: Table, playback: Playback): boolean => playback.queued > 0 || awaitsBot(table);

export function skipAhead(table: Table, playback: Playback): void {
  playback.finish();
  const mayHurryBots = table.connection.online.value && !table.seat.display;
  if (mayHurryBots && awaitsBot(table)) void table.connection.ask({ type: "skip" });
}

/** The playing surface of every layout. A tap on it, other than on a control, skips ahead. */
export function Felt({ class: names, children }: { class: string; children: ComponentChildren }) {
  const table = useTable();
  const playback = useNewPlayback();
  useImpact(playback);
  function tap({ target }: MouseEvent) {
    const onControl = (target as Element).closest("button, a, form, .story");
    if (!onControl) skipAhead(table, playback);
  }
  return (
    <PlaybackContext.Provider value={playback}>
      {/* biome-ignore lint/a11y: the keyboard has the Skip button for this */}
      <div class={`felt ${names}`} onClick={tap}>
        <ScenePicture />
        {children}
      </div>
    </PlaybackContext.Provider>
  );
}
