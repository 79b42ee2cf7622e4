import { isWideScreen } from "../../lib/screen";
import type { Entry } from "../../wire.gen";
import { useTable } from "../context";
import { EntryBody, isDivider, isMessage } from "../log/EntryBody";
import { LogDialog } from "../log/Log";
import { useTurn } from "../play/turn";
import { isStoryShown } from "../story/Story";
import { ComparisonView } from "./ComparisonView";

/**
 * A revealed duel stays on the board for this many log entries: long enough to outlast its damage and the next turn's
 * draw.
 */
const REVEAL_LIFETIME = 6;

/** The cards of the action in progress, or else what happened last. */
export function LatestAction() {
  const table = useTable();
  const { asked } = useTurn();
  const story = isStoryShown(table);
  const recent = table.connection.entries.value
    .slice(-20)
    .filter((entry) => !isDivider(entry) && entry.kind !== "table" && entry.kind !== "post" && !entry.undone);
  const played = recent.filter((entry) => !isMessage(entry));
  const staysShown = (entry: Entry) => entry.clash?.duel || (entry === played.at(-1) && (isWideScreen.value || !asked));
  const began = table.connection.entries.value.findLast(({ kind }) => kind === "encounter")?.seq ?? 0;
  // Once a fight is over, its last reveal stays on the board.
  const current = ({ seq }: Entry) => seq > began || !table.view.round;
  const result = played.slice(-REVEAL_LIFETIME).findLast((entry) => entry.clash && current(entry));
  const comparison = table.view.clash ?? (result && staysShown(result) ? result.clash : undefined);
  // The story shows results itself.
  if (story && !(isWideScreen.value && table.view.clash)) return null;
  if (comparison) return <ComparisonView comparison={comparison} />;

  const last = recent.at(-1);
  if (!last || isWideScreen.value) return null;
  return (
    <button type="button" class="log-entry log-entry--last" onClick={() => table.openDialog(<LogDialog />)}>
      <EntryBody entry={last} />
    </button>
  );
}
