import { useEffect, useState } from "preact/hooks";
import type { Ask, Entry } from "../../wire.gen";
import { useTable } from "../context";

/** Loads log entries a page at a time: forwards if the request has `after`, and otherwise backwards from the end. */
export function useEntries(ask: Ask, delay = 0): { entries?: Entry[]; more?: () => void } {
  const { connection } = useTable();
  const requestKey = JSON.stringify(ask);
  const [found, setFound] = useState<{ requestKey: string; entries: Entry[]; more?: boolean; before?: number }>();
  const forwards = ask.after !== undefined;
  async function fetchPage(loaded: Entry[], upTo?: number) {
    const from = forwards ? { after: loaded.at(-1)?.seq ?? ask.after } : { before: upTo ?? loaded[0]?.seq };
    const { entries = [], more, before } = await connection.ask({ ...ask, ...from });
    setFound({ requestKey, more, before, entries: forwards ? [...loaded, ...entries] : [...entries, ...loaded] });
  }
  useEffect(() => {
    const timer = setTimeout(() => fetchPage([]), delay);
    return () => clearTimeout(timer);
  }, [requestKey]);
  if (found?.requestKey !== requestKey) return {};
  return { entries: found.entries, more: found.more ? () => fetchPage(found.entries, found.before) : undefined };
}
