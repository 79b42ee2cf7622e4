import { classNames } from "../../art";
import { RichText } from "../../ui/RichText";
import { TagLabel } from "../../ui/TagLabel";
import { TableDialog } from "../context";
import { LogRow } from "../log/LogRow";
import { ComparisonView } from "./ComparisonView";
import { ShownCardView } from "./cards";
import { namedCards, type Result } from "./results";

/** More cards than this are left to the words of an entry that has no comparison. */
const MAX_LOOSE_CARDS = 3;

/** A result on the felt. With a `buildUp`, in milliseconds, its sums and verdict arrive in that time. */
export function ResultView({ result: { entry, effects }, buildUp }: { result: Result; buildUp: number }) {
  const cards = namedCards(entry).slice(0, MAX_LOOSE_CARDS);
  // A duel has its note between the cards.
  const note = entry.clash?.duel ? undefined : entry.clash?.note;
  return (
    <div class={classNames("result", buildUp > 0 && "result--playing")} style={{ "--build-up": `${buildUp}ms` }}>
      <p class="result__head">
        <span>
          <RichText text={entry.head} />
        </span>
        {entry.tag && <TagLabel tag={entry.tag} />}
      </p>
      {entry.clash ? (
        <ComparisonView comparison={{ ...entry.clash, tag: undefined }} />
      ) : (
        <div class="result__words" data-owner={entry.actor}>
          {cards.map((card, i) => (
            <ShownCardView key={i} shown={{ card }} size="m" />
          ))}
          <p>
            <RichText text={entry.lines?.flatMap((line, i) => (i > 0 ? [{ text: " · " }, ...line] : line))} />
          </p>
        </div>
      )}
      {(note || effects.length > 0) && (
        <p class="result__effects">
          {note && effects.length === 0 && <span>{note}</span>}
          {effects.slice(-2).map(({ seq, head }) => (
            <span key={seq}>
              <RichText text={head} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** Results in full, the latest first, each with its words and rules from the log. */
export function ResultsDialog({ results }: { results: Result[] }) {
  return (
    <TableDialog title="What happened">
      {results.toReversed().map(({ entry, effects }) => (
        <article key={entry.seq} class="result-detail">
          {entry.clash && <ComparisonView comparison={{ ...entry.clash, tag: undefined }} />}
          {[entry, ...effects].map((one) => (
            <LogRow key={one.seq} entry={one} />
          ))}
        </article>
      ))}
    </TableDialog>
  );
}
