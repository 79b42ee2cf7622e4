export { Card } from "./Card";
export { Chip } from "./Chip";
export { parseCard, SUIT_NAMES, SUITS, type SuitLetter, spoken, suitLetter, suitName } from "./cards";
export { classes } from "./classes";
export { FACES, Face } from "./Face";
export { Logo } from "./Logo";
export { Suit } from "./Suit";
