import { Crosshair } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classNames } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { Icon } from "../../ui/Icon";
import { Toolbar } from "../../ui/Toolbar";
import type { CharacterView } from "../../wire.gen";
import { GM, useTable } from "../context";
import { SheetDialog } from "../menu/SheetDialog";
import { toggleChoice } from "../play/draft";
import { useTurn } from "../play/turn";
import { CounterPips, isUnusual, Slots, TileZone } from "./cards";
import { Token } from "./Token";

/** One row of characters on the board: the foes or the party. */
export function CharacterRow({ kind }: { kind: "foes" | "party" }) {
  const table = useTable();
  const { tab, move } = useTurn();
  const targets = move?.targets?.options ?? [];
  // On a phone, everyone who holds cards shares the lower row, whichever side they are on.
  const atTop = (character: CharacterView) => (isWideScreen.value ? !!character.foe : !character.zones?.length);
  const inThisRow = (character: CharacterView) => (character.id !== GM && atTop(character)) === (kind === "foes");
  // A phone shows the active character with the hand, and here only while they can be targeted.
  const shownWithHand = (character: CharacterView) =>
    !isWideScreen.value && character.id === tab && !targets.includes(tab);
  const everyone = targets.includes(GM) ? [...table.characters, table.character(GM)] : table.characters;
  const characters = everyone.filter((character) => inThisRow(character) && !shownWithHand(character));
  if (characters.length === 0) return null;
  // A phone has room for only the first few, so those who are still fighting come first.
  if (!isWideScreen.value) characters.sort((a, b) => Number(!!a.out) - Number(!!b.out));
  const many = characters.length > (isWideScreen.value ? 4 : 3);
  return (
    <Toolbar
      keepInView="[data-wanted]"
      label={kind === "foes" ? "Foes" : "Party"}
      class={classNames(
        `character-row character-row--${kind}`,
        many && "character-row--many",
        characters.length > 6 && "character-row--crowd",
      )}
    >
      {characters.map((character) =>
        character.badge ? (
          <MonsterTile key={character.id} character={character} />
        ) : (
          <CharacterTile key={character.id} character={character} />
        ),
      )}
    </Toolbar>
  );
}

/** A tap picks a character as the target if they can be one. Any other tap opens their sheet. */
function CharacterButton({
  character,
  class: names,
  children,
}: {
  character: CharacterView;
  class: string;
  children: ComponentChildren;
}) {
  const table = useTable();
  const { move, filled, change } = useTurn();
  const choice = move?.targets?.options?.includes(character.id) ? move.targets : undefined;
  const picked = !!choice && !!filled?.targets.includes(character.id);

  const awaited = !move && table.view.waiting?.includes(character.id);
  const isOnlyTarget = picked && choice?.max === 1;

  function tap() {
    if (choice && !isOnlyTarget) change({ targets: toggleChoice(filled?.targets ?? [], character.id, choice.max) });
    else if (character.id !== GM) table.openDialog(<SheetDialog id={character.id} />);
  }
  return (
    <button
      type="button"
      class={names}
      data-wanted={picked || character.involved || awaited || undefined}
      aria-pressed={choice ? picked : undefined}
      onClick={tap}
    >
      {children}
      {picked && (
        <span class="target-marker">
          <Icon of={Crosshair} />
        </span>
      )}
    </button>
  );
}

function Status({ character }: { character: CharacterView }) {
  // A phone has room only for what is unusual.
  const tags = character.status?.filter((tag) => isWideScreen.value || character.out || isUnusual(tag)) ?? [];
  const text = tags.map((tag) => tag.text).join(" · ");
  return text ? (
    <span class="status" title={text}>
      {text}
    </span>
  ) : null;
}

function MonsterTile({ character }: { character: CharacterView }) {
  return (
    <CharacterButton
      character={character}
      class={classNames(
        "monster-tile",
        character.involved && "monster-tile--active",
        character.out && "monster-tile--out",
      )}
    >
      <Token character={character} />
      <b>{character.name}</b>
      {character.counters && <CounterPips counters={character.counters} />}
      <Status character={character} />
    </CharacterButton>
  );
}

function CharacterTile({ character }: { character: CharacterView }) {
  const table = useTable();
  const bot = table.isBot(character.id);
  const away = !bot && table.seatOf(character.id)?.away;
  const hand = character.zones?.find(({ id }) => id === "hand");
  const names = classNames(
    "character-tile",
    table.view.waiting?.includes(character.id) && "character-tile--active",
    character.foe && "character-tile--foe",
    away && "character-tile--away",
    character.out && "character-tile--out",
  );
  return (
    <CharacterButton character={character} class={names}>
      <Token character={character} />
      <span class="character-tile__text">
        <b>{character.name}</b>
        {character.slots ? (
          <Slots slots={character.slots} />
        ) : (
          hand && <span class="muted tiny">{hand.count} in hand</span>
        )}
      </span>
      {character.zones?.map((zone) => zone.onTile && zone.count > 0 && <TileZone key={zone.id} zone={zone} />)}
      <Status character={character} />
      {away && <span class="tag tag--harm">Away</span>}
      {bot && !character.foe && <span class="tag">Bot</span>}
    </CharacterButton>
  );
}
