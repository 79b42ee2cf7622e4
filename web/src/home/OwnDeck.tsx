import { Toggle } from "../ui/Controls";

interface OwnDeckProps {
  /** The `deck` to ask a new table for: "real", or nothing if Deckhand deals. */
  deck?: string;
  onChange: (deck?: string) => void;
}

/** The switch for playing a story with real cards. */
export function OwnDeck({ deck, onChange }: OwnDeckProps) {
  return (
    <Toggle
      label="With my own deck"
      hint="You hold real cards, and name those that you play."
      value={!!deck}
      onChange={(on) => onChange(on ? "real" : undefined)}
    />
  );
}
