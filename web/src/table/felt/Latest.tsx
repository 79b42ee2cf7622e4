import { wide } from "../../lib/prefs";
import type { Entry } from "../../wire.gen";
import { useTable } from "../context";
import { EntryBody, isDivider, isTalk } from "../log/EntryBody";
import { LogDialog } from "../log/Log";
import { useTurn } from "../play/turn";
import { storyShows } from "../story/Story";
import { Clash } from "./Clash";

/** How many entries a reveal stays on the felt for: long enough to outlast its damage and the next turn's draw. */
const REVEAL_LASTS = 6;

/** The cards of the action in progress, or else what happened last. */
export function Latest() {
  const table = useTable();
  const { asked } = useTurn();
  const story = storyShows(table);
  const recent = table.line.entries.value
    .slice(-20)
    .filter((entry) => !isDivider(entry) && entry.kind !== "table" && entry.kind !== "post" && !entry.undone);
  const played = recent.filter((entry) => !isTalk(entry));
  const lasting = (entry: Entry) => entry.clash?.duel || (entry === played.at(-1) && (wide.value || !asked));
  const began = table.line.entries.value.findLast(({ kind }) => kind === "encounter")?.seq ?? 0;
  // A duel ends with its last reveal still on the felt.
  const current = ({ seq }: Entry) => seq > began || !table.view.round;
  const result = played.slice(-REVEAL_LASTS).findLast((entry) => entry.clash && current(entry));
  const clash = table.view.clash ?? (result && lasting(result) ? result.clash : undefined);
  // The story tells results itself.
  if (story && !(wide.value && table.view.clash)) return null;
  if (clash) return <Clash clash={clash} />;

  const last = recent.at(-1);
  if (!last || wide.value) return null;
  return (
    <button type="button" class="log-entry log-entry--last" onClick={() => table.open(<LogDialog />)}>
      <EntryBody entry={last} />
    </button>
  );
}
