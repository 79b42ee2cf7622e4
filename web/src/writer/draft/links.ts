// The links between scenes: reading them, and keeping them right.
import type { Adventure, AdventureCheck, AdventureScene } from "../../wire.gen";

/** Stands in place of a scene's id in a delve, where a room is done. */
export const ONWARD = "onward";

export const ROOM_SUITS = ["clubs", "diamonds", "hearts", "spades"] as const;

export interface Link {
  to: string;
  /** Set if it follows a failed check or a lost fight. */
  setback?: boolean;
}

const linksOfCheck = (check?: AdventureCheck): Link[] =>
  check ? [{ to: check.pass }, { to: check.fail, setback: true }] : [];

/** Where a scene leads, without the links that have yet to be chosen. */
export function linksOf({ choices = [], check, fight, next, branch = [] }: AdventureScene): Link[] {
  const links = [
    ...choices.flatMap((choice) => [{ to: choice.to }, ...linksOfCheck(choice.check)]),
    ...linksOfCheck(check),
    { to: fight?.win },
    { to: fight?.lose, setback: true },
    { to: fight?.["stand-off"], setback: true },
    { to: next },
    ...branch.map(({ to }) => ({ to })),
  ];
  return links.filter((link): link is Link => !!link.to);
}

/** The scenes that can follow `onward` in a delve. */
export function linksOnward(adventure: Adventure): Link[] {
  const rooms = ROOM_SUITS.flatMap((suit) => adventure.rooms?.[suit] ?? []);
  return [...rooms, adventure["turn-back"] ?? ""].filter(Boolean).map((to) => ({ to }));
}

export const leadsTo = (scene: AdventureScene, id: string): boolean => linksOf(scene).some(({ to }) => to === id);

/** Points every link to one scene at another. With "" for the other, the links are left to be chosen again. */
export function redirect(adventure: Adventure, from: string, to: string): Adventure {
  if (from === "") return adventure;
  const swap = <T extends string | undefined>(id: T) => (id === from ? to : id);
  const inCheck = (check?: AdventureCheck) => check && { ...check, pass: swap(check.pass), fail: swap(check.fail) };
  function inScene(scene: AdventureScene): AdventureScene {
    if (!leadsTo(scene, from)) return scene;
    const { choices, check, fight, next, branch } = scene;
    return {
      ...scene,
      choices: choices?.map((choice) => ({ ...choice, to: swap(choice.to), check: inCheck(choice.check) })),
      check: inCheck(check),
      fight: fight && { ...fight, win: swap(fight.win), lose: swap(fight.lose), "stand-off": swap(fight["stand-off"]) },
      next: swap(next),
      branch: branch?.map((one) => ({ ...one, to: swap(one.to) })),
    };
  }
  const rooms = adventure.rooms && { ...adventure.rooms };
  if (rooms) {
    for (const suit of ROOM_SUITS) rooms[suit] = (rooms[suit] ?? []).map(swap).filter((id) => id && id !== ONWARD);
  }
  return { ...adventure, scenes: adventure.scenes?.map(inScene), rooms, "turn-back": swap(adventure["turn-back"]) };
}
