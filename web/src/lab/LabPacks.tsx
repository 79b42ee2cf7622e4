import { useState } from "preact/hooks";
import type { OwnPack } from "../homebrew/library";
import { load, save } from "../lib/storage";
import { Pills } from "../ui/Controls";
import type { Class } from "../wire.gen";

/** As many as a table can use. */
const MAX_PACKS = 12;

/** More classes than this make a grid that cannot be read, and take long to play. */
const MAX_DUELLISTS = 12;

/** Some of a list, by id. The tab remembers the ones that were tapped, and the others are as `usual` says. */
function useChosen(key: string, ids: string[], usual: string[]): [string[], (id: string) => void] {
  const [tapped, setTapped] = useState(() => load<Record<string, boolean>>("sessionStorage", key, {}));
  const chosen = ids.filter((id) => tapped[id] ?? usual.includes(id));
  function toggle(id: string) {
    const now = { ...tapped, [id]: !chosen.includes(id) };
    save("sessionStorage", key, now);
    setTapped(now);
  }
  return [chosen, toggle];
}

/** The packs that the lab uses, and a control for choosing them. At first they are those that a new table takes. */
export function useLabPacks(game: string, library: OwnPack[]) {
  const packs = library.filter((pack) => pack.game === game && pack.contents);
  const usual = packs.filter(({ resting }) => !resting).slice(0, MAX_PACKS);
  const idsOf = (list: OwnPack[]) => list.map(({ id }) => id);
  const [chosen, toggle] = useChosen(`lab.packs.${game}`, idsOf(packs), idsOf(usual));
  const choices = packs.map(({ id, name }) => ({ value: id, label: name }));
  return {
    // The latest saved goes last, so that its entries win, as at a table.
    used: packs.filter(({ id }) => chosen.includes(id)).reverse(),
    control: packs.length > 0 && (
      <div class="lab__choose lab__wide">
        <span class="eyebrow">With your packs</span>
        <Pills label="Your packs" choices={choices} chosen={chosen} onPick={toggle} />
      </div>
    ),
  };
}

/** The classes that duel, and a control for choosing them when there are too many. At first the newest do. */
export function useDuellists(game: string, classes: Class[]) {
  const ids = classes.map(({ id }) => id);
  const half = MAX_DUELLISTS / 2;
  const [chosen, toggle] = useChosen(`lab.classes.${game}`, ids, [...ids.slice(0, half), ...ids.slice(-half)]);
  if (classes.length <= MAX_DUELLISTS) return {};
  const choices = classes.map(({ id, name }) => ({ value: id, label: name }));
  return {
    classes: chosen.length > 0 ? chosen : ids.slice(0, 1),
    control: (
      <details class="lab__wide">
        <summary>
          {chosen.length} of {classes.length} classes duel. Choose which
        </summary>
        <Pills label="Classes that duel" choices={choices} chosen={chosen} onPick={toggle} />
      </details>
    ),
  };
}
