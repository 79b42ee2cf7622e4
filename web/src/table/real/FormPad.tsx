import type { CardChoice, Preview } from "../../wire.gen";
import { CardPad } from "./CardPad";
import { padOptions, withCard, withoutCard } from "./namedCards";
import { useCardEntry } from "./useCardEntry";

interface FormPadProps {
  choice: CardChoice;
  preview: Preview;
  named: string[];
  /** It gets the cards as keys for a draft. */
  onChange: (cards: string[]) => void;
  onSubmit: () => void;
}

/** The pad in a move's form. */
export function FormPad({ choice, preview, named, onChange, onSubmit }: FormPadProps) {
  const takeBack = (index: number) => onChange(withoutCard(named, index));
  const entry = useCardEntry({
    isOpen: true,
    isPaused: false,
    inDialog: true,
    onCard(card) {
      const cards = withCard(choice, named, card);
      if (cards) onChange(cards);
      return !!cards;
    },
    onEnter() {
      onSubmit();
      return true;
    },
    onBack: () => takeBack(named.length - 1),
    onClear: () => onChange([]),
  });
  return (
    <CardPad entry={entry} options={padOptions(choice, preview)} named={named} onTakeBack={takeBack}>
      Name a card
    </CardPad>
  );
}
