import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { RichText } from "../../ui/RichText";
import type { Entry } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { isStoryShown } from "./Story";

/** Whether a hero's own notice quotes an answer, as it does after Scrying. */
function isInNotice({ roles }: Table, answer: Entry): boolean {
  const words = answer.lines?.at(-1)?.map(({ text }) => text) ?? [];
  const emphasized = roles.flatMap(({ notice }) => notice?.text?.filter(({ strong }) => strong) ?? []);
  return emphasized.some(({ text }) => text && words.join("").includes(text));
}

/** An answer from the GM or the oracle that came while the story was off the board. It stays until it is put away. */
export function Answer() {
  const table = useTable();
  const isWanted = (kind?: string) => kind === "oracle" || (kind === "answer" && !table.seat.gm);
  const answer = table.connection.entries.value.findLast(({ kind, undone }) => isWanted(kind) && !undone);
  const latest = answer?.seq ?? 0;
  const [seen, setSeen] = useState(latest);
  if (!answer || latest <= seen) return null;
  if (isStoryShown(table) || isInNotice(table, answer)) {
    setSeen(latest);
    return null;
  }
  return (
    <aside class="answer" aria-label="The answer">
      <p class="grow">
        <small>
          <RichText text={answer.head} />
        </small>
        <RichText text={answer.lines?.at(-1)} />
      </p>
      <Button size="s" onClick={() => setSeen(latest)}>
        OK
      </Button>
    </aside>
  );
}
