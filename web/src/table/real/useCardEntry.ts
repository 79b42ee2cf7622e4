import { useEffect, useRef, useState } from "preact/hooks";
import { RANKS, SUITS } from "../../art";

/** Many people press Enter after a card that was sent without it. That must not answer the next question. */
const HABIT_MS = 400;

const TYPED_RANKS: Record<string, string> = { T: "10", "0": "10" };
const COMMAND_KEYS = ["Enter", "Backspace", "Escape"];

/** Half of a card: whichever of its rank and suit came first. */
export interface HalfCard {
  rank?: string;
  suit?: string;
}

/** Cards being named, by taps or keys. */
export interface CardEntry {
  half: HalfCard;
  /** Whether some keys have yet to be taken. */
  hasKeys: boolean;
  /** Takes a rank, or a suit's letter. */
  press: (key: string) => void;
}

interface Listener {
  /** Whether a card can be named now. Ranks and suits that come at other times are dropped. */
  isOpen: boolean;
  /** Keys wait while this is set, and then go to whatever is asked next. */
  isPaused: boolean;
  /** Whether this is a dialog's. While a dialog is open, the table behind it gets no keys. */
  inDialog?: boolean;
  /** Each returns false if it failed, which drops the keys that were typed after it. */
  onCard: (card: string) => boolean | Promise<boolean>;
  onEnter: (mayBeHabit: boolean) => boolean | Promise<boolean>;
  /** Gets a digit that is typed while no card can be named, unless it was typed ahead as part of a card. */
  onDigit?: (digit: number) => void;
  onBack: () => void;
  onClear: () => void;
}

interface Press {
  key: string;
  at: number;
}

/** The key of the pad that a key of the keyboard stands for. */
function padKey({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey || repeat) return undefined;
  if (COMMAND_KEYS.includes(key) || key === "1") return key;
  const upper = key.toUpperCase();
  if (RANKS.includes(upper)) return upper;
  return TYPED_RANKS[upper] ?? SUITS.find((suit) => suit === key.toLowerCase());
}

/** A 1 is an ace, unless a 0 follows it. After a suit it can only start a 10, since a rank would end the card. */
function withKey(half: HalfCard, key: string): HalfCard {
  if (key === "1") return half.suit ? half : { rank: "A" };
  return RANKS.includes(key) ? { ...half, rank: key } : { ...half, suit: key };
}

/** Passes on the keys that are meant for the pad, wherever the focus is. */
function usePadKeys(inDialog: boolean, press: (key: string) => void): void {
  useEffect(() => {
    // A control keeps Enter for itself if the keyboard moved to it, but not if it was clicked or typed past.
    let leftBehind: Element | null = null;
    function onClick({ target, detail }: MouseEvent) {
      leftBehind = detail > 0 ? (target as Element).closest("button") : null;
    }
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target as Element;
      const key = padKey(event);
      const isDialogOpen = !!document.querySelector("dialog[open]");
      if (event.key === "Tab") leftBehind = null;
      if (!key || isDialogOpen !== inDialog || target.closest("input, textarea, select, [contenteditable]")) return;
      if (key === "Enter" && target !== leftBehind && target.closest("button, a, summary")) return;
      if (key !== "Escape") event.preventDefault();
      leftBehind = target;
      press(key);
    }
    const listeners = new AbortController();
    addEventListener("click", onClick, { signal: listeners.signal });
    addEventListener("keydown", onKeyDown, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
}

/** Turns taps and keys into cards. They are taken one at a time, so that each meets what the one before it led to. */
export function useCardEntry(listener: Listener): CardEntry {
  const [queue, setQueue] = useState<Press[]>([]);
  const [half, setHalf] = useState<HalfCard>({});
  const [isBusy, setBusy] = useState(false);
  const lastCardAt = useRef(-Infinity);
  const press = (key: string) => setQueue((keys) => [...keys, { key, at: performance.now() }]);
  usePadKeys(!!listener.inDialog, press);

  async function take({ key, at }: Press): Promise<boolean> {
    const hasHalf = !!(half.rank || half.suit);
    const followsCard = at < lastCardAt.current + HABIT_MS;
    if (key === "Enter") return hasHalf || listener.onEnter(followsCard);
    const isCount = !listener.isOpen && !followsCard && /^\d/.test(key);
    // The key 0 comes as the rank 10.
    if (isCount) listener.onDigit?.(Number(key.at(-1)));
    setHalf({});
    if (key === "Backspace" && !hasHalf) listener.onBack();
    if (key === "Escape") listener.onClear();
    if (COMMAND_KEYS.includes(key) || !listener.isOpen) return true;
    const { rank, suit } = withKey(half, key);
    if (!rank || !suit) {
      setHalf({ rank, suit });
      return true;
    }
    const named = await listener.onCard(rank + suit);
    lastCardAt.current = performance.now();
    return named;
  }

  const [next] = queue;
  useEffect(() => {
    if (!next || isBusy || listener.isPaused) return;
    setBusy(true);
    void take(next).then((succeeded) => {
      setQueue((keys) => (succeeded ? keys.slice(1) : []));
      setBusy(false);
    });
  }, [next, isBusy, listener.isPaused]);
  useEffect(() => {
    if (!listener.isOpen) setHalf({});
  }, [listener.isOpen]);

  return { half, hasKeys: !!next, press };
}
