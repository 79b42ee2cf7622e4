import { useEffect, useRef, useState } from "preact/hooks";

/** A value as it stood when it last stopped changing for a while. */
export function useSettled<T>(value: T, milliseconds: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}

/** Takes a file that is dropped anywhere on the page, or cells that are pasted outside a field. It says whether one is being dragged. */
export function useArrivals(take: ((file: File) => void) | undefined): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const stop = new AbortController();
    const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
      addEventListener(type, listener, { signal: stop.signal });
    // A drop that nobody wants is still stopped, or the browser would leave the page to show the file.
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(!!latest.current);
    });
    on("dragleave", (event) => event.relatedTarget || setDragging(false));
    on("drop", (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      setDragging(false);
      if (!file) return;
      event.preventDefault();
      latest.current?.(file);
    });
    on("paste", ({ target, clipboardData }) => {
      if (target instanceof Element && target.matches("input:not([type=file]), textarea")) return;
      // A spreadsheet program puts a picture of the cells on the clipboard as well.
      const text = clipboardData?.getData("text/plain") ?? "";
      const file = /[\t\n]/.test(text) ? pasted(text) : clipboardData?.files[0];
      if (file) latest.current?.(file);
    });
    return () => stop.abort();
  }, []);
  return dragging;
}

export const pasted = (text: string): File => new File([text], "Pasted cells");
