// Renaming a counter or a story's item wherever the scenes name it.
import { sameName } from "../../lib/names";
import type { Adventure } from "../../wire.gen";

const COUNTER_KEYS = ["set", "change", "at-least", "at-most"];
const ITEM_KEYS = ["give", "take", "item", "unless"];

type Rewrite = (key: string, value: unknown) => unknown;

/** Rewrites every value in the scenes, given its key. */
function rewriteScenes(adventure: Adventure, rewrite: Rewrite): Adventure {
  return { ...adventure, scenes: JSON.parse(JSON.stringify(adventure.scenes ?? []), rewrite) };
}

export function renameCounter(adventure: Adventure, from: string, to: string): Adventure {
  const swap = (name: string) => (sameName(name, from) ? to : name);
  return rewriteScenes(adventure, (key, value) => {
    if (typeof value === "string") return value.replace(/\{([^{}]+)\}/g, (_, name) => `{${swap(name)}}`);
    if (!COUNTER_KEYS.includes(key) || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value ?? {}).map(([name, amount]) => [swap(name), amount]));
  });
}

export function renameItem(adventure: Adventure, from: string, to: string): Adventure {
  return rewriteScenes(adventure, (key, value) => {
    if (!ITEM_KEYS.includes(key) || !Array.isArray(value)) return value;
    return value.map((name) => (sameName(name, from) ? to : name));
  });
}
