import { isWideScreen } from "../../lib/screen";
import { RichText } from "../../ui/RichText";
import { Terms } from "../board/ComparisonView";
import { isSendable } from "./draft";
import { refusalReason } from "./preview";
import { useTurn } from "./turn";

/** Why the gold move is suggested, what the selected move would do, or why it cannot be made. */
export function MovePreview() {
  const { move, filled, preview, asked, reason } = useTurn();
  // A spell or other named power also says what it does.
  const power = move?.command.name ? move.hint : undefined;
  const why = reason && (
    <p class="prompt__preview prompt__preview--reason">{[reason, power].filter(Boolean).join(" ")}</p>
  );
  if (!move) return why || null;
  const refusal = isSendable(move) ? !filled?.missing && refusalReason(preview) : move.refusal?.reason;
  if (refusal) return <p class="prompt__preview prompt__preview--refusal harm">{refusal}</p>;
  const hasPreview = !!preview.headline || !!preview.detail;
  // A phone has room for one of the two, and dealt cards and the button already show the odds.
  const isCrowded = !isWideScreen.value && !move.cards?.pad;
  if (why && (!hasPreview || isCrowded)) return why;
  if (!hasPreview) {
    // The prompt already explains the move that it expects.
    const obvious = move.primary && asked && !isWideScreen.value;
    return move.hint && !obvious ? <p class="prompt__preview">{move.hint}</p> : null;
  }
  // Until a real card is named, the headline says all that a phone has room for.
  const awaitsRealCard = !!move.cards?.pad && !filled?.cards.length;
  const isHeadlineEnough = awaitsRealCard && !!preview.headline && !isWideScreen.value;
  return (
    <p class="prompt__preview">
      {preview.terms && preview.terms.length < 5 && <Terms terms={preview.terms} size="s" />}
      <span class="grow">
        <b>
          <RichText text={preview.headline} />
        </b>
        {!isHeadlineEnough && (reason && !move.cards?.pad ? reason : <RichText text={preview.detail} />)}
      </span>
    </p>
  );
}
