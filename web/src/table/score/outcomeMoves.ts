// Finding, among the moves of the group "score", the outcomes of what is being chosen or asked.
import type { Move } from "../../wire.gen";
import type { Table } from "../context";
import { isSendable } from "../play/draft";

/** Whether an outcome settles a move that has yet to be made. */
function isOutcomeOf(outcome: Move, { command }: Move): boolean {
  const { move, power } = outcome.command.args ?? {};
  return move === command.verb && power === command.name;
}

/** The outcomes that a move could have against the chosen targets. */
export function outcomesOfMove(table: Table, move: Move, targets: number[]): Move[] {
  const reaches = ({ targets: choice }: Move) => !choice || targets.every((id) => choice.options?.includes(id));
  const hasTargets = targets.length >= (move.targets?.min ?? 0);
  const listed = hasTargets ? table.moves(move.command.actor, "score") : [];
  return listed.filter((outcome) => isSendable(outcome) && isOutcomeOf(outcome, move) && reaches(outcome));
}

/** The outcomes of the action in progress, which belong to none of the moves that an actor could make. */
function outcomesOfAction(table: Table, actor: number): Move[] {
  const moves = table.moves(actor, "answer", "action");
  return table.moves(actor, "score").filter((outcome) => !moves.some((move) => isOutcomeOf(outcome, move)));
}

/** The outcomes that would end a question. A GM who is asked for a monster's flip gives them as that monster. */
export function outcomesOfQuestion(table: Table, actor: number): Move[] {
  const others = table.awaited.includes(actor) ? table.roles.map((role) => role.actor) : [];
  return [actor, ...others].map((id) => outcomesOfAction(table, id)).find((moves) => moves.length > 0) ?? [];
}
