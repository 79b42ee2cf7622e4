import { Crosshair } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes, Face, Suit } from "../../art";
import { wide } from "../../lib/prefs";

import { Group } from "../../ui/Group";
import { Icon } from "../../ui/Icon";
import type { Figure } from "../../wire.gen";
import { GM, useTable } from "../context";
import { SheetDialog } from "../menu/SheetDialog";
import { choose } from "../play/draft";
import { useTurn } from "../play/turn";
import { Hits, isUnusual, Slots, TinyZone } from "./cards";

/** The characters on the felt, in one row of monsters or of those who hold cards. */
export function Figures({ kind }: { kind: "foes" | "party" }) {
  const table = useTable();
  const { post, move } = useTurn();
  const targets = move?.targets?.options ?? [];
  // A phone has one row for all who hold cards, and its own hero is in the dock unless they can be picked.
  const atTop = (figure: Figure) => (wide.value ? !!figure.foe : !figure.zones?.length);
  const figures = [...table.cast, ...(targets.includes(GM) ? [table.figure(GM)] : [])].filter(
    (figure) =>
      (figure.id !== GM && atTop(figure)) === (kind === "foes") &&
      (wide.value || figure.id !== post || targets.includes(post)),
  );
  if (figures.length === 0) return null;
  // A phone shows only the first few, so those who are still in it come first.
  if (!wide.value) figures.sort((a, b) => Number(!!a.out) - Number(!!b.out));
  const many = figures.length > (wide.value ? 4 : 3);
  return (
    <Group
      sight="[data-wanted]"
      label={kind === "foes" ? "Foes" : "Party"}
      class={classes(
        `character-row character-row--${kind}`,
        many && "character-row--many",
        figures.length > 6 && "character-row--crowd",
      )}
    >
      {figures.map((figure) =>
        figure.badge ? <Monster key={figure.id} figure={figure} /> : <Tile key={figure.id} figure={figure} />,
      )}
    </Group>
  );
}

/** A tap picks a figure as the target where it can be one; any other tap opens its sheet. */
function FigureButton({
  figure,
  class: names,
  children,
}: {
  figure: Figure;
  class: string;
  children: ComponentChildren;
}) {
  const table = useTable();
  const { move, filled, change } = useTurn();
  const choice = move?.targets?.options?.includes(figure.id) ? move.targets : undefined;
  const picked = !!choice && !!filled?.targets.includes(figure.id);

  function tap() {
    if (choice && !(picked && choice.max === 1))
      change({ targets: choose(filled?.targets ?? [], figure.id, choice.max) });
    else if (figure.id !== GM) table.open(<SheetDialog id={figure.id} />);
  }
  return (
    <button
      type="button"
      class={names}
      data-wanted={picked || figure.involved || (!move && table.view.waiting?.includes(figure.id)) || undefined}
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

export function Token({ figure }: { figure: Figure }) {
  return (
    <span class="token">
      <Face who={figure.face} />
      {figure.badge && (
        <span class="shield" title={figure.badge.label}>
          <span class="sr-only">{figure.badge.label} </span>
          {figure.badge.value}
        </span>
      )}
      {figure.suit && <Suit suit={figure.suit} coin />}
    </span>
  );
}

function Status({ figure }: { figure: Figure }) {
  // A phone has room only for what is unusual.
  const tags = figure.status?.filter((tag) => wide.value || figure.out || isUnusual(tag)) ?? [];
  const text = tags.map((tag) => tag.text).join(" · ");
  return text ? (
    <span class="status" title={text}>
      {text}
    </span>
  ) : null;
}

function Monster({ figure }: { figure: Figure }) {
  return (
    <FigureButton
      figure={figure}
      class={classes("monster-tile", figure.involved && "monster-tile--active", figure.out && "monster-tile--out")}
    >
      <Token figure={figure} />
      <b>{figure.name}</b>
      {figure.counters && <Hits counters={figure.counters} />}
      <Status figure={figure} />
    </FigureButton>
  );
}

function Tile({ figure }: { figure: Figure }) {
  const table = useTable();
  const bot = table.isBot(figure.id);
  const away = !bot && table.seatOf(figure.id)?.away;
  const hand = figure.zones?.find(({ id }) => id === "hand");
  const names = classes(
    "character-tile",
    table.view.waiting?.includes(figure.id) && "character-tile--active",
    figure.foe && "character-tile--foe",
    away && "character-tile--away",
    figure.out && "character-tile--out",
  );
  return (
    <FigureButton figure={figure} class={names}>
      <Token figure={figure} />
      <span class="character-tile__text">
        <b>{figure.name}</b>
        {figure.slots ? <Slots slots={figure.slots} /> : hand && <span class="muted tiny">{hand.count} in hand</span>}
      </span>
      {figure.zones?.map((zone) => zone.onTile && zone.count > 0 && <TinyZone key={zone.id} zone={zone} />)}
      <Status figure={figure} />
      {away && <span class="tag tag--harm">Away</span>}
      {bot && !figure.foe && <span class="tag">Bot</span>}
    </FigureButton>
  );
}
