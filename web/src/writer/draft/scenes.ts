// Making, naming and removing scenes.
import { nameWords } from "../../lib/names";
import type { Adventure, AdventureScene } from "../../wire.gen";
import { linksOf, ONWARD, redirect } from "./links";

const WORDS_IN_ID = 4;

/** The keys by which a scene can lead on. It should have exactly one. */
export const WAYS = ["choices", "check", "fight", "next", "branch", "ending"] as const;

export type Way = (typeof WAYS)[number];

export const waysOf = (scene: AdventureScene): Way[] => WAYS.filter((way) => scene[way] !== undefined);

export const scenesOf = (adventure: Adventure): AdventureScene[] => adventure.scenes ?? [];

/** What the editor calls a scene. */
export const sceneName = (scene: AdventureScene): string => scene.title?.trim() || scene.id || "No title";

/** An id, made from some words, that no scene has. */
export function freeId(adventure: Adventure, words: string): string {
  const plain = nameWords(words.replace(/[^\p{L}\p{N}\p{M}\s'’-]/gu, " "));
  const stem = plain.slice(0, WORDS_IN_ID).join("-") || "scene";
  const taken = new Set([ONWARD, ...scenesOf(adventure).map(({ id }) => id)]);
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

export const addScene = (adventure: Adventure, scene: AdventureScene): Adventure => ({
  ...adventure,
  scenes: [...scenesOf(adventure), scene],
});

/** A file may give two scenes one id by mistake. Its links then belong to the first. */
function ownsLinks(adventure: Adventure, position: number): boolean {
  const scenes = scenesOf(adventure);
  return scenes.findIndex(({ id }) => id === scenes[position]?.id) === position;
}

export function renameScene(adventure: Adventure, position: number, id: string): Adventure {
  const old = scenesOf(adventure)[position]?.id ?? "";
  const scenes = scenesOf(adventure).map((scene, i) => (i === position ? { ...scene, id } : scene));
  const renamed = { ...adventure, scenes };
  return ownsLinks(adventure, position) ? redirect(renamed, old, id) : renamed;
}

/** The one other scene that a scene leads to, or "" if there are several or none. */
export function onlySuccessor(scene: AdventureScene): string {
  const [first = "", ...others] = new Set(linksOf(scene).map(({ to }) => to));
  return others.length === 0 && first !== scene.id ? first : "";
}

/** Removes a scene. What led to it goes on to its only successor, or else is left to be chosen again. */
export function deleteScene(adventure: Adventure, position: number): Adventure {
  const scene = scenesOf(adventure)[position];
  if (!scene) return adventure;
  const scenes = scenesOf(adventure).filter((_, i) => i !== position);
  const rest = { ...adventure, scenes };
  if (scenes.some(({ id }) => id === scene.id)) return rest;
  const successor = onlySuccessor(scene);
  const linked = redirect(rest, scene.id, successor);
  const newStart = scenes.findIndex(({ id }) => id === successor);
  return position === 0 && newStart > 0 ? startAt(linked, newStart) : linked;
}

/** Moves a scene to the top of the list, which is where play starts. */
export function startAt(adventure: Adventure, position: number): Adventure {
  const scenes = [...scenesOf(adventure)];
  scenes.unshift(...scenes.splice(position, 1));
  return { ...adventure, scenes };
}

/** Gives an adventure the keys that a kind needs, and takes away those of the other kinds. */
export function withKind(adventure: Adventure, kind: string): Adventure {
  const noRooms = { clubs: [], diamonds: [], hearts: [], spades: [] };
  return {
    ...adventure,
    kind,
    hero: kind === "tutorial" ? (adventure.hero ?? { name: "", class: "" }) : undefined,
    rooms: kind === "delve" ? (adventure.rooms ?? noRooms) : undefined,
    "turn-back": kind === "delve" ? adventure["turn-back"] : undefined,
    tables: kind === "oracle" ? (adventure.tables ?? [{ name: "", columns: [[]] }]) : undefined,
  };
}

export function blankAdventure(game: string, kind: string, preset: string): Adventure {
  const scenes = kind === "oracle" ? undefined : [{ id: "start" }];
  return withKind({ system: game, name: `My ${kind}`, author: "", licence: "", about: "", preset, scenes }, kind);
}
