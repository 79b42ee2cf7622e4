import { useMemo } from "preact/hooks";
import { pictureOfFace, pictureUrl } from "../picture/address";
import { classNames } from "./classNames";
import { CREATURES } from "./portraits/creatures";
import { FOLK } from "./portraits/folk";
import { HEROES } from "./portraits/heroes";
import { MONSTERS } from "./portraits/monsters";

const PORTRAITS = new Map(Object.entries({ ...HEROES, ...FOLK, ...MONSTERS, ...CREATURES }));

/** The name of every portrait. */
export const FACES = [...PORTRAITS.keys()];

/** A round portrait, silent to screen readers. Packs may name any face, so an unknown one is drawn as `beast`. */
export function Face({ who, class: extra }: { who: string; class?: string }) {
  const Drawing = PORTRAITS.get(who) ?? CREATURES.beast;
  const drawing = useMemo(() => <Drawing />, [Drawing]);
  const picture = pictureOfFace(who);
  return (
    <span class={classNames("face", extra)}>
      {picture ? <img src={pictureUrl(picture, "small")} alt="" draggable={false} /> : drawing}
    </span>
  );
}
