import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classNames } from "../art";
import { Button } from "../ui/Button";
import type { LabProgress } from "../wire.gen";

export interface RunStatus {
  stale?: boolean;
  error?: string;
  progress?: LabProgress;
  retry: () => void;
  cancel: () => void;
}

interface LabPanelProps {
  title: string;
  /** How the numbers were got, such as the count of fights. */
  basis?: string;
  about: string;
  runs?: RunStatus[];
  class?: string;
  children: ComponentChildren;
}

/** A panel of the lab, which shows whether its runs are still loading or have failed. */
export function LabPanel({ title, basis, about, runs = [], class: extra, children }: LabPanelProps) {
  const heading = useId();
  const stale = runs.some((run) => run.stale);
  const failed = runs.filter((run) => run.error);
  function retry() {
    for (const run of failed) run.retry();
  }
  return (
    <section class={classNames("titled-panel panel", extra)} aria-labelledby={heading} aria-busy={stale}>
      <div class="row titled-panel__head">
        <h2 class="grow" id={heading}>
          {title}
        </h2>
        {(stale || basis) && <span class={classNames("tag", stale && "tag--gold")}>{stale ? "Dealing…" : basis}</span>}
      </div>
      <p class="small muted">{about}</p>
      {failed[0] && (
        <p class="warning row" role="alert">
          <span class="grow">{failed[0].error}</span>
          <Button size="s" onClick={retry}>
            Try again
          </Button>
        </p>
      )}
      {children}
    </section>
  );
}
