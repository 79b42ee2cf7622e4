import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../lib/api";
import type { LabAnswers, LabFights, LabOrders, LabProgress, Problem } from "../wire.gen";

type Route = keyof LabOrders;

export type Lineup = Omit<LabFights, "fights" | "seed">;

/** Every run is dealt from this seed, so that a figure can be found again with `deckhand sim`. */
export const SEED = 1;

const LOST = "Deckhand cannot be reached. Is it running, and are you on the same network?";

/** The answer is the last line. Any before it say how far the run has got. */
export async function ask<R extends Route>(
  game: string,
  route: R,
  order: LabOrders[R],
  signal?: AbortSignal,
  onProgress?: (progress: LabProgress) => void,
): Promise<LabAnswers[R]> {
  const headers = { "Content-Type": "application/json", Accept: `application/${onProgress ? "x-ndjson" : "json"}` };
  let answer: LabAnswers[R] | Problem;
  try {
    const response = await fetch(`api/lab/${game}/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(order),
      signal,
    });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) onProgress?.(JSON.parse(line));
    }
    answer = JSON.parse(rest);
  } catch {
    throw new Error(LOST);
  }
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}

interface RunState<R extends Route> {
  value?: LabAnswers[R];
  /** What `value` answers, which lags behind the page while a run is on. */
  order?: LabOrders[R];
  /** Set while `value` answers an earlier question. */
  stale?: boolean;
  error?: string;
  /** Set during a larger run. */
  progress?: LabProgress;
}

export interface Run<R extends Route> extends RunState<R> {
  /** Asks again with more fights, reporting progress. */
  enlarge: (fights: number) => void;
  /** Drops a larger run and keeps what was there before. */
  cancel: () => void;
  retry: () => void;
}

/** Asks whenever the order changes, keeping the last answer until the next comes. A wait lets other runs go first. */
export function useRun<R extends Route>(game: string, route: R, order: LabOrders[R] | undefined, wait = 0): Run<R> {
  const [state, setState] = useState<RunState<R>>({ stale: true });
  const current = useRef<AbortController | null>(null);

  function start(asked: LabOrders[R], large: boolean, delay = 0) {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    const update = (change: RunState<R>) => signal.aborted || setState((old) => ({ ...old, ...change }));
    const report = (progress: LabProgress) => update({ progress });
    update(large ? { error: undefined, progress: { played: 0, of: 0 } } : { stale: true, progress: undefined });
    setTimeout(() => {
      ask(game, route, asked, signal, large ? report : undefined).then(
        (value) => signal.aborted || setState({ value, order: asked }),
        (error) => {
          if (large) update({ error: messageOf(error), progress: undefined });
          else if (!signal.aborted) setState({ error: messageOf(error) });
        },
      );
    }, delay);
  }

  useEffect(() => {
    if (order) start(order, false, wait);
    else setState({});
    return () => current.current?.abort();
  }, [JSON.stringify(order)]);

  return {
    ...state,
    retry: () => order && start(order, false),
    enlarge: (fights) => order && start({ ...order, fights }, true),
    cancel() {
      if (!state.progress) return;
      current.current?.abort();
      if (order && (state.stale || !state.value)) start(order, false);
      else setState((old) => ({ ...old, progress: undefined }));
    },
  };
}
