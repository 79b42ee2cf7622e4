import { toast } from "../../ui/Toasts";
import type { CardChoice, CardOption, Preview } from "../../wire.gen";
import { cardKeys } from "../play/draft";

/** A pad's cards. A preview's have the odds, but only the move's say why a card is forbidden. */
export function padOptions({ options = [] }: CardChoice, { cards = [] }: Preview): CardOption[] {
  return options.map((option) => (option.why ? option : (cards.find(({ card }) => card === option.card) ?? option)));
}

/** Adds a card to those named, as keys for a draft. If a rule forbids it, this says why and returns nothing. */
export function withCard(choice: CardChoice, named: string[], card: string): string[] | undefined {
  const why = choice.options?.find((option) => option.card === card)?.why;
  if (!why) return cardKeys([...named, card].slice(-choice.max));
  toast(why, "harm");
  return undefined;
}

export const withoutCard = (named: string[], index: number): string[] => cardKeys(named.toSpliced(index, 1));
