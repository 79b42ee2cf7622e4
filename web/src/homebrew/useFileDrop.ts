import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Takes a file that is dropped anywhere on the page, or cells that are pasted outside a field. It returns whether a
 * file is being dragged.
 */
export function useFileDrop(onFile: ((file: File) => void) | undefined): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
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
    on("dragleave", (event) => {
      if (!event.relatedTarget) setDragging(false);
    });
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
      const file = /[\t\n]/.test(text) ? pastedFile(text) : clipboardData?.files[0];
      if (file) latest.current?.(file);
    });
    return () => stop.abort();
  }, []);
  return dragging;
}

export const pastedFile = (text: string): File => new File([text], "Pasted cells");
