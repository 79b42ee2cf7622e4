import type { Table } from "../context";
import { playsByPost } from "../menu/StandingOrders";

/** Whether a seat is awaited, or has a gold button for something else, such as laying out its next turn. */
export function hasSomethingToDo({ awaited, roles, room, seat }: Table): boolean {
  const hasSuggestion = roles.some(({ moves }) => moves?.some(({ primary, refusal }) => primary && !refusal));
  const hasRequest = !!room.requests?.some((request) => request.seat !== seat.id);
  return awaited.length > 0 || hasSuggestion || hasRequest;
}

/** Whether someone who plays by post can leave, since the table waits only for others. */
export function isVisitDone(table: Table): boolean {
  const plays = table.roles.length > 0;
  const waitsForPerson = !!table.view.waiting?.some((id) => !table.isBot(id));
  return playsByPost(table) && plays && waitsForPerson && !hasSomethingToDo(table);
}
