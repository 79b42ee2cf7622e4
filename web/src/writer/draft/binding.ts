import type { Adventure, AdventureFault } from "../../wire.gen";
import type { Draft } from "./draft";

/** Keys and positions from the top of the file, as a fault has them. */
type Path = string[];

function setAt(within: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(within)) return within.map((item, i) => (String(i) === key ? setAt(item, rest, value) : item));
  const copy = { ...(within as Record<string, unknown> | undefined) };
  const inner = setAt(copy[key], rest, value);
  if (inner === undefined) delete copy[key];
  else copy[key] = inner;
  return copy;
}

/** One value of a draft as it was when the form was drawn, with the means to change it and to find its faults. */
export class Binding<T> {
  constructor(
    readonly draft: Draft,
    readonly path: Path,
    readonly value: T | undefined,
  ) {}

  at<K extends keyof T>(key: K): Binding<NonNullable<T[K]>> {
    return new Binding(this.draft, [...this.path, String(key)], this.value?.[key] ?? undefined);
  }

  /** An adventure with another value here. With none, the key is taken out. */
  placed(adventure: Adventure, value: T | undefined): Adventure {
    return setAt(adventure, this.path, value) as Adventure;
  }

  set(value: T | undefined): void {
    this.draft.edit((adventure) => this.placed(adventure, value));
  }

  /** Sets a value that is being typed, so that a run of keys is undone at once. */
  type(value: T | undefined): void {
    this.draft.edit((adventure) => this.placed(adventure, value), String(this.path));
  }

  /** The faults of this value and of all that is in it. */
  get faults(): AdventureFault[] {
    return this.draft.faults.value.filter(({ path }) => this.path.every((key, i) => key === path[i]));
  }

  /** The faults of this value that belong to no part of it. */
  get ownFaults(): AdventureFault[] {
    return this.faults.filter(({ path }) => path.length === this.path.length);
  }
}

export const bindStory = (draft: Draft): Binding<Adventure> => new Binding(draft, [], draft.adventure.value);
