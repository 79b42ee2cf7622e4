import type { CardOption, Command, Field, Move } from "../../wire.gen";

export type Values = Record<string, string>;

/** What a person has chosen for a move. Whatever is missing is as the move suggests. */
export interface Draft {
  targets?: number[];
  /** Card keys. */
  cards?: string[];
  values?: Values;
}

/** A draft fitted to the move as it now stands: whatever stopped being legal is dropped. */
export interface Filled extends Required<Draft> {
  command: Command;
  /** What is still to be chosen, if anything. */
  lacking?: string;
}

/** Tells copies of one card apart, in a way that outlasts changes to the rest of the hand. */
export function cardKeys(cards: string[]): string[] {
  return cards.map((card, i) => `${card}/${cards.slice(0, i).filter((other) => other === card).length}`);
}

export const optionKeys = (options: CardOption[] = []): string[] => cardKeys(options.map(({ card }) => card));

export const moveKey = ({ command, label }: Move): string =>
  `${command.actor}/${command.verb}/${command.name ?? ""}/${label}`;

/** Whether a move can be sent, to be played now or held. */
export const possible = (move: Move): boolean => !move.refusal || !!move.refusal.busy;

export const takesChoices = (move: Move): boolean => !!(move.targets || move.cards || move.fields?.length);

export const applies = (field: Field, values: Values): boolean =>
  !field.when || (values[field.when] ?? "").split(",").some((value) => field.is?.includes(value));

/** Adds an item to a choice of at most max, or takes it out. A single choice moves to the new item. */
export function choose<T>(chosen: T[], item: T, max: number): T[] {
  if (chosen.includes(item)) return chosen.filter((other) => other !== item);
  return [...chosen, item].slice(-max);
}

export function fill(move: Move, draft: Draft = {}): Filled {
  const targets = (draft.targets ?? move.targets?.suggested ?? []).filter((id) => move.targets?.options?.includes(id));
  const options = move.cards?.options ?? [];
  const legal = optionKeys(options).filter((_, i) => !options[i]?.why);
  const cards = (draft.cards ?? cardKeys(move.cards?.suggested ?? [])).filter((key) => legal.includes(key));
  const fields = move.fields ?? [];
  const values = { ...Object.fromEntries(fields.map((field) => [field.key, field.default ?? ""])), ...draft.values };

  const command: Command = { ...move.command, args: { ...move.command.args } };
  if (move.targets) command.targets = targets;
  if (move.cards) command.cards = cards.map((key) => key.split("/")[0] ?? "");
  for (const [key, value] of Object.entries(values)) {
    const field = fields.find((one) => one.key === key);
    if (value === "" || (field && !applies(field, values))) continue;
    if (key === "number") command.number = Number(value);
    else if (key === "name" || key === "text") command[key] = value;
    else command.args = { ...command.args, [key]: value };
  }

  const needed = (field: Field) => field.required || field.kind === "ladder";
  const blank = fields.find((field) => needed(field) && applies(field, values) && !values[field.key]?.trim());
  const cardsShort = (move.cards?.min ?? 0) - cards.length;
  const several = cards.length === 0 && Math.min(move.cards?.max ?? 0, legal.length) > 1;
  let lacking: string | undefined;
  if (blank) lacking = `Still to give: ${blank.label.toLowerCase().replace(/\?$/, "")}`;
  if (cardsShort > 0)
    lacking = cardsShort > 1 ? `Pick ${cardsShort} cards` : several ? "Pick a card, or several" : "Pick a card";
  if (targets.length < (move.targets?.min ?? 0)) lacking = move.targets?.label || "Pick someone";
  return { targets, cards, values, command, lacking };
}

/** The draft that would give a command. */
export function draftOf({ targets, name, number, text, args }: Command): Draft {
  const own = Object.entries({ name, number, text }).filter(([, value]) => value !== undefined);
  return { targets, values: { ...args, ...Object.fromEntries(own.map(([key, value]) => [key, String(value)])) } };
}
