import { useEffect, useState } from "preact/hooks";
import { toast } from "../ui/Toasts";
import { messageOf, TemporaryError } from "./api";

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** Set when the error is temporary, and the load will be tried again. */
  retrying?: boolean;
}

/** Loads a value again whenever the inputs change, keeping the last one until the next comes. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let active = true;
    function attempt() {
      if (active) load().then(succeed, fail);
    }
    function succeed(value: T) {
      if (active) setLoaded({ value });
    }
    function fail(error: unknown) {
      const retrying = error instanceof TemporaryError;
      if (active) setLoaded({ error: messageOf(error), retrying });
      if (retrying) setTimeout(attempt, error.retrySeconds * 1000);
    }
    attempt();
    return () => {
      active = false;
    };
  }, inputs);
  return loaded;
}

/** Runs one task at a time, so that a double tap acts once, and shows its failure. */
export function useTask(): (task: () => Promise<unknown>) => Promise<void> {
  const [state] = useState({ running: false });
  return async (task) => {
    if (state.running) return;
    state.running = true;
    await task().catch((error) => toast(messageOf(error), "harm"));
    state.running = false;
  };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Deckhand` : "Deckhand";
  }, [title]);
}
