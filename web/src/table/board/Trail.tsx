import { Chip, Face } from "../../art";
import { spokenText } from "../../lib/words";
import { TagLabel } from "../../ui/TagLabel";
import { Toolbar } from "../../ui/Toolbar";
import type { Side } from "../../wire.gen";
import { useTable } from "../context";
import { ResultsDialog } from "./ResultView";
import { namedCards, type Result } from "./results";

const cardsOf = (side?: Side): string[] => side?.terms?.flatMap(({ card }) => card?.card ?? []) ?? [];

const chips = (cards: string[]) => cards.slice(0, 2).map((card, i) => <Chip key={i} card={card} />);

/** Earlier results in short, the latest first: who went for whom, with which cards, and what came of it. */
export function Trail({ results }: { results: Result[] }) {
  const table = useTable();
  return (
    <Toolbar label="Since your last move" class="trail">
      {results.toReversed().map((result) => {
        const { seq, head, tag, face, clash } = result.entry;
        const [actor, target] = clash?.sides ?? [];
        return (
          <button
            type="button"
            key={seq}
            class="trail__item"
            title={spokenText(head)}
            aria-label={`Earlier: ${[spokenText(head), tag?.text].filter(Boolean).join(", ")}`}
            onClick={() => table.openDialog(<ResultsDialog results={[result]} />)}
          >
            <Face who={actor?.face ?? face ?? "gm"} />
            <span class="trail__cards">
              {chips(actor ? cardsOf(actor) : namedCards(result.entry))}
              {cardsOf(target).length > 0 && <span>v</span>}
              {chips(cardsOf(target))}
            </span>
            {target && <Face who={target.face} />}
            {tag && <TagLabel tag={tag} />}
          </button>
        );
      })}
    </Toolbar>
  );
}
