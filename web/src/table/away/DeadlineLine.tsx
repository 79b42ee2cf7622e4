import { Hourglass, Moon } from "lucide-preact";
import { useTimeLeft } from "../../lib/timeLeft";
import { Icon } from "../../ui/Icon";
import { useTable } from "../context";

/** Says how long is left before the suggested move is made, or that the table is resting. */
export function DeadlineLine() {
  const { due, yourDue, resting } = useTable().room;
  const deadline = yourDue ?? due;
  const left = useTimeLeft(deadline);
  if (resting) {
    return (
      <p class="deadline">
        <Icon of={Moon} /> Resting until a player looks in
      </p>
    );
  }
  if (!deadline) return null;
  return (
    <p class="deadline" role="timer" title={`The suggested move is made on ${new Date(deadline).toLocaleString()}.`}>
      <Icon of={Hourglass} /> {yourDue ? <b>{left} for your move</b> : `${left} for their move`}
    </p>
  );
}
