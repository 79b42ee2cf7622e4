import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** What a dropped picture can be for. One that is dropped on no field in particular goes to the first of these. */
const PURPOSES = ["field", "portrait", "table"] as const;

interface Receiver {
  element: RefObject<HTMLElement | null>;
  purpose: (typeof PURPOSES)[number];
  onFile: (file: File) => void;
}

const receivers = new Set<RefObject<Receiver>>();

/** Finds who takes a file, leaving out whoever is behind a dialog. Only a field itself is given what is no picture. */
function receiverOf(file: File, target: EventTarget | null): Receiver | undefined {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
  const inFront = [...receivers]
    .flatMap(({ current }) => current ?? [])
    .filter(({ element }) => (element.current?.closest("dialog") ?? null) === front)
    .sort((a, b) => PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose));
  const aimedAt = inFront.find(({ element }) => target instanceof Node && element.current?.contains(target));
  const isPicture = file.type.startsWith("image/") || /\.(hei[cf]|webp|pdf)$/i.test(file.name);
  return aimedAt ?? (isPicture ? inFront[0] : undefined);
}

function deliver(event: Event, file: File | undefined): void {
  const receiver = file && receiverOf(file, event.target);
  if (!receiver) return;
  event.preventDefault();
  receiver.onFile(file);
}

addEventListener("dragover", (event) => {
  if (receivers.size > 0 && event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  // A file that nobody wants is still stopped, or the browser would leave the page to show it.
  if (file && receivers.size > 0) event.preventDefault();
  deliver(event, file);
});

addEventListener("paste", (event) => {
  // Programs that copy text or cells put a picture of them on the clipboard as well.
  const file = event.clipboardData?.files[0];
  const text = event.clipboardData?.getData("text/plain").trim();
  const namesTheFile = !text || text.endsWith(file?.name ?? "") || /^https?:\S+$/.test(text);
  if (namesTheFile) deliver(event, file);
});

/** Takes a picture that is dropped or pasted. The ref that it returns goes on the field's element. */
export function usePictureDrop(purpose: Receiver["purpose"], onFile: (file: File) => void) {
  const element = useRef<HTMLDivElement>(null);
  const receiver = useRef<Receiver>({ element, purpose, onFile });
  receiver.current.onFile = onFile;
  useEffect(() => {
    receivers.add(receiver);
    return () => receivers.delete(receiver);
  }, []);
  return element;
}
