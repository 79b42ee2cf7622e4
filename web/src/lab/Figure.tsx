import { FlaskConical, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { classes } from "../art";
import { Button } from "../ui/Button";
import type { LabProgress } from "../wire.gen";
import { count } from "./figures";

interface Status {
  stale?: boolean;
  error?: string;
  progress?: LabProgress;
  retry: () => void;
  cancel: () => void;
}

interface FigureProps {
  title: string;
  /** What the numbers rest on. */
  basis?: string;
  about: string;
  runs?: Status[];
  class?: string;
  children: ComponentChildren;
}

/** A panel with one question and its answer. */
export function Figure({ title, basis, about, runs = [], class: extra, children }: FigureProps) {
  const heading = useId();
  const stale = runs.some((run) => run.stale);
  const failed = runs.filter((run) => run.error);
  return (
    <section class={classes("titled-panel panel", extra)} aria-labelledby={heading} aria-busy={stale}>
      <div class="row titled-panel__head">
        <h2 class="grow" id={heading}>
          {title}
        </h2>
        {(stale || basis) && <span class={classes("tag", stale && "tag--gold")}>{stale ? "Dealing…" : basis}</span>}
      </div>
      <p class="small muted">{about}</p>
      {failed[0] && (
        <p class="warning row" role="alert">
          <span class="grow">{failed[0].error}</span>
          <Button size="s" onClick={() => failed.map((run) => run.retry())}>
            Try again
          </Button>
        </p>
      )}
      {children}
    </section>
  );
}

interface LargerRunProps {
  runs: Status[];
  label: string;
  go?: boolean;
  onStart: () => void;
}

/** One button starts and cancels, so that it keeps the focus. */
export function LargerRun({ runs, label, go, onStart }: LargerRunProps) {
  const going = runs.flatMap((run) => run.progress ?? []);
  const on = going.length > 0;
  const played = going.reduce((sum, run) => sum + run.played, 0);
  const of = going.reduce((sum, run) => sum + run.of, 0);
  // A run that has ended counts as done, so that the bar never goes back.
  const started = useRef(0);
  started.current = on ? Math.max(started.current, going.length) : 0;
  const done = going.reduce((sum, run) => sum + run.played / Math.max(run.of, 1), started.current - going.length);
  return (
    <span class="row larger-run">
      {on && (
        <label class="grow tiny">
          {of ? `${count(of - played)} fights to go` : "Waiting for a turn…"}
          <progress max={started.current} value={done} />
        </label>
      )}
      <Button
        size="s"
        go={go && !on}
        icon={on ? X : FlaskConical}
        onClick={on ? () => runs.map((run) => run.cancel()) : onStart}
      >
        {on ? "Cancel" : label}
      </Button>
    </span>
  );
}
