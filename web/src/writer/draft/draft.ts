import { computed, signal } from "@preact/signals";
import type { Adventure, AdventureFault } from "../../wire.gen";
import { scenesOf } from "./scenes";

/** Stands in place of a scene's position for the top of the file: its name, counters, items and so on. */
export const WHOLE_STORY = -1;

const MAX_UNDO_STEPS = 500;
/** Typing in one field is one step of undo until it pauses for this long. */
const PAUSE_MS = 1500;

interface Step {
  adventure: Adventure;
  /** The position of the scene that was in the form. */
  chosen: number;
}

/** The position of the scene that has a fault, or WHOLE_STORY. */
export function positionOf({ path }: AdventureFault): number {
  return path[0] === "scenes" && path[1] !== undefined ? Number(path[1]) : WHOLE_STORY;
}

/** An adventure that is being edited, with its history. An edit makes a new value, which shares what is unchanged. */
export class Draft {
  readonly adventure;
  readonly chosen;
  /** The version that the server last checked, and what it found. */
  readonly checked;
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  private lastTyping?: { field: string; at: number };

  /** The faults that were last found, less those of scenes that have since moved or gone. */
  readonly faults = computed(() => {
    const then = scenesOf(this.checked.value.adventure);
    const now = scenesOf(this.adventure.value);
    return this.checked.value.faults.filter((fault) => then[positionOf(fault)]?.id === now[positionOf(fault)]?.id);
  });

  constructor(adventure: Adventure, chosen: number) {
    this.adventure = signal(adventure);
    this.chosen = signal(Math.min(chosen, scenesOf(adventure).length - 1));
    this.checked = signal({ adventure, faults: [] as AdventureFault[] });
  }

  /** Makes a change that can be undone. `field` names the field that is being typed in, if one is. */
  edit(change: (adventure: Adventure) => Adventure, field?: string): void {
    const now = Date.now();
    const last = this.lastTyping;
    const isSameStep = last !== undefined && last.field === field && now - last.at < PAUSE_MS;
    if (!isSameStep) this.past.value = [...this.past.value.slice(1 - MAX_UNDO_STEPS), this.step()];
    this.future.value = [];
    this.show({ adventure: change(this.adventure.value), chosen: this.chosen.value });
    this.lastTyping = field === undefined ? undefined : { field, at: now };
  }

  undo(): void {
    const step = this.past.value.at(-1);
    if (!step) return;
    this.past.value = this.past.value.slice(0, -1);
    this.future.value = [...this.future.value, { adventure: this.adventure.value, chosen: step.chosen }];
    this.show(step);
  }

  redo(): void {
    const step = this.future.value.at(-1);
    if (!step) return;
    this.future.value = this.future.value.slice(0, -1);
    this.past.value = [...this.past.value, { adventure: this.adventure.value, chosen: step.chosen }];
    this.show(step);
  }

  private step(): Step {
    return { adventure: this.adventure.value, chosen: this.chosen.value };
  }

  private show({ adventure, chosen }: Step): void {
    this.lastTyping = undefined;
    this.chosen.value = Math.min(chosen, scenesOf(adventure).length - 1);
    this.adventure.value = adventure;
  }
}
