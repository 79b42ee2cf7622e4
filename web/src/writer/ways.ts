import { ArrowRight, Flag, GitFork, ListChecks, type LucideIcon, Spade, Swords } from "lucide-preact";
import type { Way } from "./draft/scenes";

/** How the form and the map show each way in which a scene can lead on. */
export const WAY_NAMES: Record<Way, { label: string; hint: string; icon: LucideIcon }> = {
  choices: { label: "Choices", hint: "The players decide what to do.", icon: ListChecks },
  check: { label: "Check", hint: "A hero plays a card, and passes or fails.", icon: Spade },
  fight: { label: "Fight", hint: "The party wins or loses.", icon: Swords },
  next: { label: "Continue", hint: "One scene follows.", icon: ArrowRight },
  branch: { label: "Branch", hint: "It depends on what the party has, or has done.", icon: GitFork },
  ending: { label: "Ending", hint: "The story is over.", icon: Flag },
};
