import { useEffect, useState } from "preact/hooks";

/** Debounces a value: it follows the value once that has stopped changing for a while. */
export function useDebounced<T>(value: T, milliseconds: number): T {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), milliseconds);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return debounced;
}
