import { formatCount, listOf } from "../lib/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { PackComparison } from "../wire.gen";
import type { PackRef } from "./library";

/** How many of a list are named. */
const MAX_NAMES = 12;

export interface Replacement extends PackComparison {
  pack: PackRef;
  file: File;
}

interface ReplaceProps extends Replacement {
  onReplace: () => void;
  onClose: () => void;
}

/** Asks before a file takes a pack's place, and says what would be lost. */
export function ReplaceDialog({ pack, file, differences = [], unreadable, onReplace, onClose }: ReplaceProps) {
  const loses = differences.some(({ lost, changed }) => lost || changed);
  return (
    <Dialog title={`Replace ${pack.name}?`} onClose={onClose}>
      <div class="form">
        <p>
          The pack will hold only what is in <bdi>{file.name}</bdi>. You can undo this afterwards.
        </p>
        {unreadable && <p class="warning">The pack cannot be opened, so there is no telling what would be lost.</p>}
        {!unreadable && !loses && <p class="muted">Nothing would be lost.</p>}
        {differences.map(({ title, lost, changed, added }) => (
          <section key={title} class="difference" aria-label={title}>
            <h3 class="eyebrow">{title}</h3>
            <Names label="Lost" names={lost} warning />
            <Names label="Overwritten" names={changed} warning />
            <Names label="New" names={added} />
          </section>
        ))}
        <div class="form__foot">
          <Button primary size="big" onClick={onReplace}>
            Replace the pack
          </Button>
          <Button onClick={onClose}>Keep it as it is</Button>
        </div>
      </div>
    </Dialog>
  );
}

function Names({ label, names, warning }: { label: string; names?: string[]; warning?: boolean }) {
  if (!names) return null;
  const rest = names.length > MAX_NAMES ? [`${formatCount(names.length - MAX_NAMES)} more`] : [];
  return (
    <p class={warning ? "warning" : "small"}>
      <b>{label}:</b> <bdi>{listOf([...names.slice(0, MAX_NAMES), ...rest])}</bdi>
    </p>
  );
}
