import { Delete } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Card, classNames, RANKS, SUITS, Suit, spokenCard, spokenRank, suitName } from "../../art";
import { Icon } from "../../ui/Icon";
import { Toolbar } from "../../ui/Toolbar";
import type { CardOption } from "../../wire.gen";
import type { CardEntry } from "./useCardEntry";

/** A second tap on the key that has just ended a card is a bounce, and must not start the next card. */
const BOUNCE_MS = 250;

interface CardPadProps {
  entry: CardEntry;
  /** The cards that could be there. */
  options: CardOption[];
  named: string[];
  onTakeBack: (index: number) => void;
  /** Whether the key that takes a card back would now undo one that has been sent. */
  undoesSlip?: boolean;
  /** Shown in place of the named cards while there are none. */
  children: ComponentChildren;
}

/** The ranks and suits with which a real card is named, and the cards named so far. */
export function CardPad({ entry, options, named, onTakeBack, undoesSlip, children }: CardPadProps) {
  const { rank, suit } = entry.half;
  const ended = useRef({ key: "", at: 0 });
  const copies = (card: string) => options.filter((option) => option.card === card && !option.why).length;
  const couldBe = (card: string) => copies(card) > named.filter((other) => other === card).length;

  function tap(key: string, endsCard: boolean) {
    const at = performance.now();
    if (key === ended.current.key && at < ended.current.at + BOUNCE_MS) return;
    ended.current = { key: endsCard ? key : "", at };
    entry.press(key);
  }
  function rankKey(one: string) {
    const cards = (suit ? [suit] : SUITS).map((each) => one + each);
    return (
      <PadKey
        key={one}
        label={spokenRank(one)}
        isPressed={one === rank}
        isUnlikely={!cards.some(couldBe)}
        option={suit ? options.find(({ card }) => card === one + suit) : undefined}
        onTap={() => tap(one, !!suit)}
      >
        {one}
      </PadKey>
    );
  }
  function suitKey(one: string) {
    const cards = (rank ? [rank] : RANKS).map((each) => each + one);
    return (
      <PadKey
        key={one}
        label={suitName(one)}
        isPressed={one === suit}
        isUnlikely={!cards.some(couldBe)}
        option={rank ? options.find(({ card }) => card === rank + one) : undefined}
        onTap={() => tap(one, !!rank)}
      >
        <Suit suit={one} decorative />
      </PadKey>
    );
  }
  return (
    <Toolbar label="Name a card" class="card-pad">
      {RANKS.map(rankKey)}
      <button
        type="button"
        class="card-pad__back"
        aria-label={undoesSlip ? undefined : "Take back"}
        onClick={() => entry.press("Backspace")}
      >
        {undoesSlip ? "Wrong card?" : <Icon of={Delete} />}
      </button>
      {SUITS.map(suitKey)}
      <div class="card-pad__named">
        {named.length === 0 && children}
        {named.map((card, i) => (
          <button type="button" key={i} aria-label={`Take back the ${spokenCard(card)}`} onClick={() => onTakeBack(i)}>
            <Card card={card} size="s" />
          </button>
        ))}
      </div>
      <p class="sr-only" aria-live="polite">
        {named.map(spokenCard).join(", ")}
      </p>
    </Toolbar>
  );
}

interface PadKeyProps {
  label: string;
  isPressed: boolean;
  /** Greyed, since no such card should be there. It still works, as the real cards have the last word. */
  isUnlikely: boolean;
  /** The card that this key would end. */
  option?: CardOption;
  onTap: () => void;
  children: ComponentChildren;
}

function PadKey({ label, isPressed, isUnlikely, option, onTap, children }: PadKeyProps) {
  const badge = option?.why ? undefined : option?.badge;
  const doubt = isUnlikely ? (option?.why ?? "not expected") : undefined;
  return (
    <button
      type="button"
      class={classNames("card-pad__key", isUnlikely && "card-pad__key--unlikely")}
      aria-label={[label, badge, doubt].filter(Boolean).join(", ")}
      aria-pressed={isPressed}
      title={option?.why}
      onClick={onTap}
    >
      {children}
      {badge && <small>{badge}</small>}
    </button>
  );
}
