import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../lib/api";
import type { LabFights, LabProgress, LabRequests, LabResponses, PackKey, Problem } from "../wire.gen";

type Route = keyof LabRequests;

export type Lineup = Omit<LabFights, "fights" | "seed">;

/** Every run is dealt from this seed, so that a figure can be found again with `deckhand sim`. */
export const SEED = 1;

/** The packs of the library that every run on the page uses. A change of `stamps` starts the runs again. */
export const RunPacks = createContext<{ packs?: PackKey[]; stamps?: string }>({});

const UNREACHABLE = "Deckhand cannot be reached. Is it running, and are you on the same network?";

/** Posts a request to the lab. The response is lines of JSON: progress reports, and then the answer. */
export async function askLab<R extends Route>(
  game: string,
  route: R,
  request: LabRequests[R],
  signal?: AbortSignal,
  onProgress?: (progress: LabProgress) => void,
): Promise<LabResponses[R]> {
  const headers = { "Content-Type": "application/json", Accept: `application/${onProgress ? "x-ndjson" : "json"}` };
  let answer: LabResponses[R] | Problem;
  try {
    const response = await fetch(`api/lab/${game}/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(request),
      signal,
    });
    answer = JSON.parse(await readLastLine(response, onProgress));
  } catch {
    throw new Error(UNREACHABLE);
  }
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}

/** Reports each line of a response but the last as progress, and returns the last. */
async function readLastLine(response: Response, onProgress?: (progress: LabProgress) => void): Promise<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) onProgress?.(JSON.parse(line));
  }
  return rest;
}

interface RunState<R extends Route> {
  value?: LabResponses[R];
  /** The request that `value` answers. It lags behind the page while a run is in progress. */
  request?: LabRequests[R];
  /** Set while `value` answers an earlier request. */
  stale?: boolean;
  error?: string;
  /** Set during a larger run. */
  progress?: LabProgress;
}

export interface Run<R extends Route> extends RunState<R> {
  /** Asks again with more fights, reporting progress. */
  runLarger: (fights: number) => void;
  /** Cancels a larger run and keeps the result from before it. */
  cancel: () => void;
  retry: () => void;
}

/**
 * Runs a request whenever it changes, keeping the last answer until the next comes. `wait` is a delay in milliseconds,
 * which lets other runs go first.
 */
export function useRun<R extends Route>(game: string, route: R, request: LabRequests[R] | undefined, wait = 0): Run<R> {
  const [state, setState] = useState<RunState<R>>({ stale: true });
  const { packs, stamps } = useContext(RunPacks);
  const current = useRef<AbortController | null>(null);

  function start(sent: LabRequests[R], large: boolean, delay = 0) {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    function update(change: RunState<R>) {
      if (!signal.aborted) setState((old) => ({ ...old, ...change }));
    }
    const report = (progress: LabProgress) => update({ progress });
    update(large ? { error: undefined, progress: { played: 0, of: 0 } } : { stale: true, progress: undefined });
    setTimeout(() => {
      askLab(game, route, { ...sent, packs }, signal, large ? report : undefined).then(
        (value) => {
          if (!signal.aborted) setState({ value, request: sent });
        },
        (error) => {
          if (large) update({ error: messageOf(error), progress: undefined });
          else if (!signal.aborted) setState({ error: messageOf(error) });
        },
      );
    }, delay);
  }

  useEffect(() => {
    if (request) start(request, false, wait);
    else setState({});
    return () => current.current?.abort();
  }, [JSON.stringify(request), stamps]);

  return {
    ...state,
    retry() {
      if (request) start(request, false);
    },
    runLarger(fights) {
      if (request) start({ ...request, fights }, true);
    },
    cancel() {
      if (!state.progress) return;
      current.current?.abort();
      if (request && (state.stale || !state.value)) start(request, false);
      else setState((old) => ({ ...old, progress: undefined }));
    },
  };
}
