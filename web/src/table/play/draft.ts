import type { CardOption, Command, Field, Move } from "../../wire.gen";

export type Values = Record<string, string>;

/** What a person has chosen for a move. Whatever is missing is as the move suggests. */
export interface MoveDraft {
  targets?: number[];
  /** The chosen cards, as keys from cardKeys. */
  cards?: string[];
  values?: Values;
  /** Set to keep the rest of the turn, where the move would end it. */
  keepsTurn?: boolean;
}

type Choices = Required<Omit<MoveDraft, "keepsTurn">>;

/** A draft applied to the move as it is now. Whatever has stopped being legal is dropped. */
export interface FilledMove extends Choices {
  command: Command;
  /** What is still to be chosen, if anything. */
  missing?: string;
}

/** Gives each card a key that tells it from its copies, and that survives changes to the rest of the hand. */
export function cardKeys(cards: string[]): string[] {
  return cards.map((card, i) => `${card}/${cards.slice(0, i).filter((other) => other === card).length}`);
}

export const optionKeys = (options: CardOption[] = []): string[] => cardKeys(options.map(({ card }) => card));

export const moveKey = ({ command, label }: Move): string =>
  `${command.actor}/${command.verb}/${command.name ?? ""}/${label}`;

/** Whether a move can be sent, to be played now or queued. */
export const isSendable = (move: Move): boolean => !move.refusal || !!move.refusal.busy;

export const endsTurn = (command: Command): boolean => command.args?.done === "true";

export const takesChoices = (move: Move): boolean => !!(move.targets || move.cards || move.fields?.length);

/** Whether a field is shown, since some depend on the value of another. */
export const fieldApplies = (field: Field, values: Values): boolean =>
  !field.when || (values[field.when] ?? "").split(",").some((value) => field.is?.includes(value));

/** Adds an item to a choice of at most max, or takes it out. A single choice moves to the new item. */
export function toggleChoice<T>(chosen: T[], item: T, max: number): T[] {
  if (chosen.includes(item)) return chosen.filter((other) => other !== item);
  return [...chosen, item].slice(-max);
}

export function fillMove(move: Move, draft: MoveDraft = {}): FilledMove {
  const targets = (draft.targets ?? move.targets?.suggested ?? []).filter((id) => move.targets?.options?.includes(id));
  const options = move.cards?.options ?? [];
  const legal = optionKeys(options).filter((_, i) => !options[i]?.why);
  // A real card may turn out to be one that was thought to be elsewhere.
  const isKept = (key: string) => move.cards?.pad || legal.includes(key);
  const cards = (draft.cards ?? cardKeys(move.cards?.suggested ?? [])).filter(isKept);
  const fields = move.fields ?? [];
  const values = { ...Object.fromEntries(fields.map((field) => [field.key, field.default ?? ""])), ...draft.values };

  const chosen = { targets, cards, values };
  const command = commandFor(move, chosen);
  if (draft.keepsTurn) delete command.args?.done;
  return { ...chosen, command, missing: missingChoice(move, chosen, legal.length) };
}

function commandFor(move: Move, { targets, cards, values }: Choices): Command {
  const command: Command = { ...move.command, args: { ...move.command.args } };
  if (move.targets) command.targets = targets;
  if (move.cards) command.cards = cards.map((key) => key.split("/")[0] ?? "");
  for (const [key, value] of Object.entries(values)) {
    const field = move.fields?.find((one) => one.key === key);
    if (value === "" || (field && !fieldApplies(field, values))) continue;
    if (key === "number") command.number = Number(value);
    else if (key === "name" || key === "text") command[key] = value;
    else command.args = { ...command.args, [key]: value };
  }
  return command;
}

/** Says what must be chosen next: targets first, then cards, then fields. */
function missingChoice(move: Move, { targets, cards, values }: Choices, legalCards: number): string | undefined {
  if (targets.length < (move.targets?.min ?? 0)) return move.targets?.label || "Pick someone";

  const cardsShort = (move.cards?.min ?? 0) - cards.length;
  const verb = move.cards?.pad ? "Name" : "Pick";
  if (cardsShort > 1) return `${verb} ${cardsShort} cards`;
  if (cardsShort === 1) {
    const several = cards.length === 0 && Math.min(move.cards?.max ?? 0, legalCards) > 1;
    return several ? `${verb} a card, or several` : `${verb} a card`;
  }

  const needed = (field: Field) => field.required || field.kind === "ladder";
  const blank = move.fields?.find(
    (field) => needed(field) && fieldApplies(field, values) && !values[field.key]?.trim(),
  );
  return blank && `Still to give: ${blank.label.toLowerCase().replace(/\?$/, "")}`;
}

/** The draft that would give a command. */
export function draftOf({ targets, name, number, text, args }: Command): MoveDraft {
  const own = Object.entries({ name, number, text }).filter(([, value]) => value !== undefined);
  return { targets, values: { ...args, ...Object.fromEntries(own.map(([key, value]) => [key, String(value)])) } };
}
