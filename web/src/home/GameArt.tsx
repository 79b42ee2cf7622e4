import { Card } from "../art";

type PlacedCard = [card: string, x: number, y: number, angle: number, mod?: string];

interface Cover {
  background: string;
  cards: PlacedCard[];
}

/** The covers of the first games in the server's list. */
const COVERS: Cover[] = [
  {
    background: "#27457f",
    cards: [
      ["Kc", -106, 18, -18],
      ["7d", -36, 0, -6],
      ["As", 36, 0, 6],
      ["Qh", 106, 18, 18],
    ],
  },
  {
    background: "#6e2530",
    cards: [
      ["back", -112, 14, -22],
      ["back", 112, 14, 22],
      ["Js", -60, 2, -9],
      ["3h", 58, -6, 9, "trump"],
    ],
  },
];

/** The cover of any further game. */
const PLAIN_COVER: Cover = {
  background: "#2f5d3a",
  cards: [
    ["back", -72, 10, -12],
    ["back", 72, 10, 12],
    ["Ad", 0, -2, 0],
  ],
};

/** The cover of the game at a position in the list. */
export function GameArt({ index }: { index: number }) {
  const cover = COVERS[index] ?? PLAIN_COVER;
  return (
    <span class="game__art" style={{ "--cover-colour": cover.background }} aria-hidden="true">
      {cover.cards.map(([card, x, y, angle, mod]) => (
        <Card
          key={x}
          card={card}
          size="l"
          modifiers={mod ? [mod] : []}
          style={{ "--x": `${x}px`, "--y": `${y}px`, "--angle": `${angle}deg` }}
        />
      ))}
    </span>
  );
}
