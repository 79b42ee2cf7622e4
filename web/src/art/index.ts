export { Card } from "./Card";
export { Chip } from "./Chip";
export {
  parseCard,
  RANKS,
  SUIT_NAMES,
  SUITS,
  type SuitLetter,
  spokenCard,
  spokenRank,
  suitLetter,
  suitName,
} from "./cards";
export { classNames } from "./classNames";
export { FACES, Face } from "./Face";
export { Logo } from "./Logo";
export { Suit } from "./Suit";
