import { isWideScreen } from "../../lib/screen";
import { Toolbar } from "../../ui/Toolbar";
import { GM, useTable } from "../context";
import { useTurn } from "../play/turn";
import { isStoryShown } from "../story/Story";
import { usePlayback } from "./playback";
import { Rows } from "./Rows";
import { Tile } from "./Tile";

/** The heroes: a strip that is always in view, or large when they have the felt to themselves. */
export function Party() {
  const table = useTable();
  const { tab, move } = useTurn();
  const { displayed } = usePlayback();
  const targets = move?.targets?.options ?? [];
  const heroes = table.characters.filter(({ foe }) => !foe).map(displayed);
  const isAlone = heroes.length === table.characters.length && (isWideScreen.value || !isStoryShown(table));
  if (targets.includes(GM)) heroes.push(table.character(GM));
  // A crowded phone shows its own hero with the hand, and here only while they can be targeted.
  const isCrowded = !isWideScreen.value && !isAlone && !table.hasRealCards;
  const isWithHand = (id: number) => id === tab && !targets.includes(id) && table.moves(id, "choice").length === 0;
  const shown = heroes.filter(({ id }) => !(isCrowded && isWithHand(id)));
  if (shown.length === 0) return null;
  if (isAlone)
    return (
      <Toolbar label="Party" class="party-alone">
        <Rows characters={shown} order={["front", "back"]} />
      </Toolbar>
    );
  const isTargeted = shown.some(({ id }) => targets.includes(id));
  return (
    <Toolbar label="Party" class={isTargeted ? "party party--targeted" : "party"}>
      {shown.map((hero) => (
        <Tile key={hero.id} character={hero} withRow roomy={isWideScreen.value && shown.length <= 5} />
      ))}
    </Toolbar>
  );
}
