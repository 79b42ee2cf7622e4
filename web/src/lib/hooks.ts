import { useEffect, useState } from "preact/hooks";
import { toast } from "../ui/Toasts";
import { messageOf, Passing } from "./api";

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** Set when the error may pass, and the load will be tried again. */
  retrying?: boolean;
}

/** Loads a value again whenever the inputs change, keeping the last one until the next comes. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    const attempt = () => wanted && load().then((value) => wanted && setLoaded({ value }), fail);
    function fail(error: unknown) {
      const retrying = error instanceof Passing;
      if (wanted) setLoaded({ error: messageOf(error), retrying });
      if (retrying) setTimeout(attempt, error.retrySeconds * 1000);
    }
    void attempt();
    return () => {
      wanted = false;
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
