import { toast } from "../../ui/Toasts";
import type { Field, Move } from "../../wire.gen";
import { useTable } from "../context";
import type { MoveDraft } from "../play/draft";
import { fillMove } from "../play/draft";
import { Ladder } from "../play/FieldInput";
import { usePreview } from "../play/preview";

export const ladderOf = (move?: Move): Field | undefined => move?.fields?.find(({ kind }) => kind === "ladder");

/** A row of difficulties, each of which sends the move at once. */
export function SendingLadder({ move, draft, onSent }: { move: Move; draft?: MoveDraft; onSent?: () => void }) {
  const table = useTable();
  const field = ladderOf(move);
  const { ladder } = usePreview(draft && fillMove(move, draft).command);
  if (!field) return null;
  async function send(number: string) {
    if (!draft) return toast("First pick who is asked.");
    const { command } = fillMove(move, { ...draft, values: { ...draft.values, number } });
    const played = await table.play(command);
    if (played) onSent?.();
  }
  return <Ladder field={field} odds={ladder} onChange={send} />;
}
