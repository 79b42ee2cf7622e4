import type { CSSProperties } from "preact";
import { useMemo } from "preact/hooks";
import { Court, isCourt } from "./Court";
import { parseCard, type SuitLetter, spokenCard } from "./cards";
import { classNames } from "./classNames";
import { Pip } from "./shapes";

interface CardProps {
  /** Such as "10h"; or "back"; or "flip", a card not turned yet. */
  card: string;
  size?: "s" | "m" | "l";
  /** Each is a `card--` class in card.css (trump, blocked, wound, off), and is spoken after the card's name. */
  modifiers?: string[];
  class?: string;
  style?: string | CSSProperties;
}

interface Front {
  rank: string;
  suit: SuitLetter;
}

export function Card({ card, size, modifiers = [], class: extra, style }: CardProps) {
  const names = classNames("card", size && `card--${size}`, ...modifiers.map((modifier) => `card--${modifier}`), extra);
  if (card === "back" || card === "flip") {
    const flip = card === "flip";
    return (
      <span
        class={classNames(names, "card--back", flip && "card--flip")}
        style={style}
        role="img"
        aria-label={spokenCard(card)}
      >
        {flip && <b>?</b>}
      </span>
    );
  }
  const front = parseCard(card);
  return (
    <span
      class={`${names} is-${front.suit}`}
      style={style}
      role="img"
      aria-label={[spokenCard(card), ...modifiers].join(", ")}
    >
      <Drawing {...front} plain={size === "s" || size === "m"} />
    </span>
  );
}

function Drawing({ rank, suit, plain }: Front & { plain: boolean }) {
  return useMemo(
    () => (
      <svg viewBox="0 0 100 140" aria-hidden="true">
        {plain ? <PlainFront rank={rank} suit={suit} /> : <PictureFront rank={rank} suit={suit} />}
      </svg>
    ),
    [rank, suit, plain],
  );
}

function PlainFront({ rank, suit }: Front) {
  return (
    <>
      <text x="50" y="64" font-size="62">
        {rank}
      </text>
      <Pip suit={suit} x={50} y={102} size={50} />
    </>
  );
}

function PictureFront({ rank, suit }: Front) {
  return (
    <>
      {isCourt(rank) ? <Court rank={rank} suit={suit} /> : <Medallion suit={suit} />}
      <text x={rank === "10" ? 30 : 22} y="40" font-size="41" letter-spacing="-2">
        {rank}
      </text>
      <Pip suit={suit} x={20} y={59} size={19} />
    </>
  );
}

function Medallion({ suit }: { suit: SuitLetter }) {
  return (
    <>
      <circle cx="60" cy="95" r="33" fill="#f6e9c6" />
      <circle cx="60" cy="95" r="29.5" fill="none" stroke="#d9a53c" stroke-dasharray="2.4 2.75" />
      <Pip suit={suit} x={60} y={suit === "h" ? 96.5 : 94} size={41} />
    </>
  );
}
