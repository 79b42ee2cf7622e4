import { Card } from "../art";

type Placed = [card: string, x: number, y: number, angle: number, mod?: string];

const PICTURES: { ground: string; cards: Placed[] }[] = [
  {
    ground: "#27457f",
    cards: [
      ["Kc", -106, 18, -18],
      ["7d", -36, 0, -6],
      ["As", 36, 0, 6],
      ["Qh", 106, 18, 18],
    ],
  },
  {
    ground: "#6e2530",
    cards: [
      ["back", -112, 14, -22],
      ["back", 112, 14, 22],
      ["Js", -60, 2, -9],
      ["3h", 58, -6, 9, "trump"],
    ],
  },
];

/** The cover of the game at a place in the list. */
export function GameArt({ index }: { index: number }) {
  const picture = PICTURES[index % PICTURES.length];
  return (
    <span class="game__art" style={{ "--cover-colour": picture?.ground }} aria-hidden="true">
      {picture?.cards.map(([card, x, y, angle, mod]) => (
        <Card
          key={x}
          card={card}
          size="l"
          mods={mod ? [mod] : []}
          style={{ "--x": `${x}px`, "--y": `${y}px`, "--angle": `${angle}deg` }}
        />
      ))}
    </span>
  );
}
