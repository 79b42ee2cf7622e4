import { FlaskConical, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { formatCount } from "../lib/words";
import { Button } from "../ui/Button";
import type { RunStatus } from "./LabPanel";

interface LargerRunProps {
  runs: RunStatus[];
  label: string;
  primary?: boolean;
  onStart: () => void;
}

/** Starts a run with more fights and shows its progress. The same button cancels it, so that it keeps the focus. */
export function LargerRun({ runs, label, primary, onStart }: LargerRunProps) {
  const inProgress = runs.flatMap((run) => run.progress ?? []);
  const running = inProgress.length > 0;
  const played = inProgress.reduce((sum, run) => sum + run.played, 0);
  const of = inProgress.reduce((sum, run) => sum + run.of, 0);
  // A run that has ended counts as done, so that the bar never goes back.
  const started = useRef(0);
  started.current = running ? Math.max(started.current, inProgress.length) : 0;
  const done = inProgress.reduce(
    (sum, run) => sum + run.played / Math.max(run.of, 1),
    started.current - inProgress.length,
  );
  function cancel() {
    for (const run of runs) run.cancel();
  }
  return (
    <span class="row larger-run">
      {running && (
        <label class="grow tiny">
          {of ? `${formatCount(of - played)} fights to go` : "Waiting for a turn…"}
          <progress max={started.current} value={done} />
        </label>
      )}
      <Button
        size="s"
        primary={primary && !running}
        icon={running ? X : FlaskConical}
        onClick={running ? cancel : onStart}
      >
        {running ? "Cancel" : label}
      </Button>
    </span>
  );
}
