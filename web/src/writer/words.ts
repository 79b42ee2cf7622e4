import { type Signal, signal } from "@preact/signals";
import { MAX_PHRASE } from "../lib/search";
import type { AdventureWords, PackKey } from "../wire.gen";
import { askAdventures } from "./requests";

export type WordKind = "foe" | "spell" | "item";

/** The names that the game and the library's homebrew offer. A long list starts short, and grows as it is searched. */
export class WordLists {
  readonly known: Signal<AdventureWords>;
  private readonly searched = new Set<string>();

  private constructor(
    private readonly source: PackKey & { game: string },
    first: AdventureWords,
  ) {
    this.known = signal(first);
  }

  static async load(key: PackKey, game: string): Promise<WordLists> {
    const source = { ...key, game };
    return new WordLists(source, await askAdventures("words", { ...source, brief: true }));
  }

  /** Whether the server may have names with these words that are not known yet. */
  mayLack(kind: WordKind, text: string): boolean {
    return !!text && !!this.known.value.partial?.includes(kind) && !this.searched.has(`${kind}/${text}`);
  }

  async lookUp(kind: WordKind, text: string): Promise<void> {
    if (!this.mayLack(kind, text)) return;
    const found = await askAdventures("words", { ...this.source, kind, text: text.slice(0, MAX_PHRASE) });
    const known = this.known.value;
    const knownFoes = new Set(known.foes.map(({ name }) => name));
    this.searched.add(`${kind}/${text}`);
    this.known.value = {
      ...known,
      foes: [...known.foes, ...found.foes.filter(({ name }) => !knownFoes.has(name))],
      spells: [...new Set([...known.spells, ...found.spells])],
      items: [...new Set([...known.items, ...found.items])],
    };
  }
}
