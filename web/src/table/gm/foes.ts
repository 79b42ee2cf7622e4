import type { Command, Foe } from "../../wire.gen";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

const PLURALS: [RegExp, string][] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/men$/, "man"],
];

/** Each of several is named for one: "3 scarecrows" are Scarecrow 1, 2 and 3. Only the plainest plural is undone. */
const singular = (name: string): string =>
  name
    .replace(/([^sui]|[^i]e)s$/, (plural, stem) => (/(ss|sh|ch|x|v|i)es$/.test(name) ? plural : stem))
    .replace(/^./, (first) => first.toUpperCase());

export interface Wanted {
  count: number;
  name: string;
  /** The opponent that the words name outright. */
  match?: Foe;
  /** Those that they might be the start of. */
  similar: Foe[];
}

/** Reads what a GM types, such as "3 goblins", "two wolves" or "Marsh Troll". */
export function readWanted(typed: string, foes: Foe[]): Wanted {
  const [, first = "", rest = ""] = /^(\S+?)(?:\s*[x×])?\s+(.*)$/i.exec(typed.trimStart()) ?? [];
  const counted = /^\d+$/.test(first)
    ? Number(first)
    : NUMBERS.indexOf(typed.trim().split(/\s+/)[0]?.toLowerCase() ?? "") + 1;
  const name = (counted > 0 && first ? rest : typed).trim();
  const words = name.toLowerCase();
  const forms = [words, ...PLURALS.map(([ending, singular]) => words.replace(ending, singular))].filter(Boolean);
  const where = (test: (foe: string, form: string) => boolean) =>
    foes.filter((foe) => forms.some((form) => test(foe.name.toLowerCase(), form)));
  const match = where((foe, form) => foe === form)[0] ?? where((foe, form) => foe.endsWith(` ${form}`))[0];
  const similar = where((foe, form) => foe.includes(form)).filter((foe) => foe !== match);
  const count = (first && counted) || 1;
  return { count, name: count > 1 ? singular(name) : name, match, similar };
}

export const foeLabel = ({ name, args }: Command): string =>
  Number(args?.count) > 1 ? `${args?.count} × ${name}` : (name ?? "");
