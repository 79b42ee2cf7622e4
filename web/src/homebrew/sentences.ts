import type { Values } from "../table/play/draft";
import type { Sentence } from "../wire.gen";
import { askPack, type PackRef } from "./library";

/** The key of a design that holds a power. */
export type DesignPart = "values" | "rows" | "powers";

/** Asks the server how the powers of one design are laid out. A design may have many, so it asks for one at a time. */
export class Sentences {
  #known = new Map<string, Sentence>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly pack: PackRef,
    readonly kind: string,
  ) {}

  known(part: DesignPart, values: Values): Sentence | undefined {
    return this.#known.get(keyOf(part, values));
  }

  ask(part: DesignPart, values: Values): Promise<Sentence> {
    const answer = this.#queue.then(async () => {
      const sentence =
        this.known(part, values) ?? (await askPack(this.pack, "sentence", { kind: this.kind, part, values }));
      this.#known.set(keyOf(part, values), sentence);
      this.#known.set(keyOf(part, sentence.values), sentence);
      return sentence;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }
}

/** The same for any two sets of equal values. */
export const fingerprint = (values: Values): string => JSON.stringify(Object.entries(values).sort());

const keyOf = (part: DesignPart, values: Values): string => part + fingerprint(values);
