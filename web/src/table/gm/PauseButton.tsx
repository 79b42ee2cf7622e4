import { Pause, Play } from "lucide-preact";
import { Button } from "../../ui/Button";
import { type Table, useTable } from "../context";

/** The GM can pause while anything might happen by itself. With no GM, any player can end a pause. */
export function showsPauseButton({ room, seat, view, solo, hasGM }: Table): boolean {
  if (room.paused) return !!seat.host || (!hasGM && !!seat.runs);
  const movesByItself = room.settings.flow !== "manual" || !!room.bots || !!room.settings.countdown;
  const isStory = !!solo && solo !== "journal";
  return !!seat.gm && (!!view.round || (movesByItself && isStory));
}

export function PauseButton() {
  const table = useTable();
  const { paused } = table.room;
  if (!showsPauseButton(table)) return null;
  return (
    <Button
      size="s"
      icon={paused ? Play : Pause}
      primary={paused}
      title={paused ? undefined : "Nothing happens by itself until you resume."}
      onClick={() => table.act({ type: "pause", on: !paused })}
    >
      {paused ? "Resume" : "Pause"}
    </Button>
  );
}
