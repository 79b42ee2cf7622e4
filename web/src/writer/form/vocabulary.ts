// The kinds of name that a form can ask for: what to offer for each, and how a new one is made.
import { capitalize } from "../../lab/format";
import type { Adventure, AdventureWords } from "../../wire.gen";
import { scenesOf } from "../draft/scenes";
import type { WordKind } from "../words";
import type { Suggestion } from "./Combobox";

export interface Vocabulary {
  placeholder: string;
  known: (adventure: Adventure, words: AdventureWords) => Suggestion[];
  /** The server's list that some of the names come from, if it may be too long to be known whole. */
  kind?: WordKind;
  /** Left out if only the known names will do. `declare` adds a new name to the top of the file. */
  fresh?: { label: string; declare: (adventure: Adventure, name: string) => Adventure };
}

export const asChoices = (names: string[] = []): Suggestion[] =>
  names.map((name) => ({ value: name, label: capitalize(name) }));

const described = (list: { name: string; text?: string }[] = []): Suggestion[] =>
  list.map(({ name, text }) => ({ value: name, label: name, hint: text }));

export const CLASSES: Vocabulary = {
  placeholder: "Pick a class",
  known: (_, { classes }) => classes.map(({ id, name, face }) => ({ value: id, label: name, face })),
};

const OWN_FOE = { value: "", label: "A foe of your own", hint: "Give it a name and its numbers." };

export const FOES: Vocabulary = {
  placeholder: "Pick a foe",
  kind: "foe",
  known: (_, { foes }) => [
    ...foes.map(({ name, face, summary }) => ({ value: name, label: name, face, hint: summary })),
    OWN_FOE,
  ],
};

export const SPELLS: Vocabulary = {
  placeholder: "Pick a spell or miracle",
  kind: "spell",
  known: (_, { spells }) => asChoices(spells),
};

export const ITEMS: Vocabulary = {
  placeholder: "Pick an item, or name a new one",
  kind: "item",
  known: (adventure, { items }) => [...described(adventure.items), ...asChoices(items)],
  fresh: {
    label: "New item",
    declare: (adventure, name) => ({ ...adventure, items: [...(adventure.items ?? []), { name }] }),
  },
};

export const DEEDS: Vocabulary = {
  placeholder: "Pick a deed, or name a new one",
  known(adventure) {
    const deeds = new Set(scenesOf(adventure).flatMap((scene) => scene.deeds ?? []));
    return [...deeds].map((deed) => ({ value: deed, label: deed }));
  },
  fresh: { label: "New deed", declare: (adventure) => adventure },
};

export const DEEDS_AND_ITEMS: Vocabulary = {
  placeholder: "Pick a deed or an item",
  kind: "item",
  known: (adventure, words) => [...DEEDS.known(adventure, words), ...ITEMS.known(adventure, words)],
  fresh: DEEDS.fresh,
};

export const COUNTERS: Vocabulary = {
  placeholder: "Pick a counter, or name a new one",
  known: (adventure) => described(adventure.counters),
  fresh: {
    label: "New counter",
    declare: (adventure, name) => ({ ...adventure, counters: [...(adventure.counters ?? []), { name }] }),
  },
};
