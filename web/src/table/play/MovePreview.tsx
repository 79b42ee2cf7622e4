import { isWideScreen } from "../../lib/screen";
import { RichText } from "../../ui/RichText";
import { Terms } from "../board/ComparisonView";
import { isSendable } from "./draft";
import { refusalReason } from "./preview";
import { useTurn } from "./turn";

/** What the selected move would do, or why it cannot be made. */
export function MovePreview() {
  const { move, filled, preview, asked } = useTurn();
  if (!move) return null;
  const refusal = isSendable(move) ? !filled?.missing && refusalReason(preview) : move.refusal?.reason;
  if (refusal) return <p class="prompt__preview prompt__preview--refusal harm">{refusal}</p>;
  if (!preview.headline && !preview.detail) {
    // The prompt already explains the move that it expects.
    const obvious = move.primary && asked && !isWideScreen.value;
    return move.hint && !obvious ? <p class="prompt__preview">{move.hint}</p> : null;
  }
  return (
    <p class="prompt__preview">
      {preview.terms && preview.terms.length < 5 && <Terms terms={preview.terms} size="s" />}
      <span class="grow">
        <b>
          <RichText text={preview.headline} />
        </b>
        <RichText text={preview.detail} />
      </span>
    </p>
  );
}
