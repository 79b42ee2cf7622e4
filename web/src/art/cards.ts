export const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" } as const;

export type SuitLetter = keyof typeof SUIT_NAMES;

export const SUITS = Object.keys(SUIT_NAMES) as SuitLetter[];

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

const RANK_NAMES: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** A suit's letter, from the letter itself or from its name: "h" and "hearts" both give "h". */
export function suitLetter(suit: string): SuitLetter {
  return suit.charAt(0).toLowerCase() as SuitLetter;
}

export function suitName(suit: string): string {
  return SUIT_NAMES[suitLetter(suit)];
}

/** "10h" is rank "10" of suit "h". */
export function parseCard(card: string): { rank: string; suit: SuitLetter } {
  return { rank: card.slice(0, -1), suit: suitLetter(card.slice(-1)) };
}

export const spokenRank = (rank: string): string => RANK_NAMES[rank] ?? rank;

/** A card as a screen reader says it: "Queen of hearts". */
export function spokenCard(card: string): string {
  if (card === "back") return "Face-down card";
  if (card === "flip") return "A card still to be flipped";
  const { rank, suit } = parseCard(card);
  return `${spokenRank(rank)} of ${SUIT_NAMES[suit]}`;
}
