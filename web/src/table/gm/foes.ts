// The terminal reads the same words in internal/terminal/foes.go. Both are tested against its testdata/foes.json.
import { nameKey, nameWords } from "../../lib/names";
import type { Command, Foe } from "../../wire.gen";

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const AMOUNTS = new Map([
  ...NUMBERS.map((word, count) => [word, count] as const),
  ...Object.entries({ no: 0, "a pair of": 2, "a couple of": 2, "a dozen": 12 }),
]);

const COUNT = String.raw`(?<count>-?\d+(?:[.,]\d+)?)`;
/** "3 x goblins", "3 goblins", "goblins x3", "goblins 3x" and "goblins (3)". */
const COUNTED = [
  `^${COUNT} ?(?:x |[×*] ?)(?<name>.+)$`,
  `^[x×]?${COUNT} (?<name>.+)$`,
  `^(?<name>.+?)(?: x| ?[×*]) ?${COUNT}$`,
  `^(?<name>.+) ${COUNT} ?[x×]$`,
  String.raw`^(?<name>.+?) ?\([x×]?${COUNT}\)$`,
].map((pattern) => new RegExp(pattern, "i"));
const UNSPACED = /^(\d+)(\D.*)$/;
const IN_WORDS = new RegExp(`^(${[...AMOUNTS.keys()].join("|")}) (.+)$`, "i");
const ARTICLE = /^(?:an?|the) (.+)$/i;
/** The number in "Two Headed Ogre" counts heads. */
const BODY_PARTS = /^\S+ (?:headed|eyed|legged|tailed|handed|faced|fingered|toed) /i;

const PLURALS: [RegExp, string][] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/men$/, "man"],
];

const capitalize = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());

/** The singular of a typed name, since "3 scarecrows" become Scarecrow 1, 2 and 3. It handles only a plain final s. */
function singular(name: string): string {
  const irregular = /(ss|sh|ch|x|v|i)es$/.test(name);
  return capitalize(irregular ? name : name.replace(/([^sui]|[^i]e)s$/, "$1"));
}

/** The keys that a name may stand for, if it is a plural. */
function formsOf(name: string): string[] {
  const key = nameKey(name);
  return [key, ...PLURALS.map(([ending, one]) => key.replace(ending, one))].filter(Boolean);
}

interface IndexedFoe {
  foe: Foe;
  key: string;
  /** The keys of its last words: "Dire Wolf" is a wolf. */
  endings: string[];
}

/** The name keys of each bestiary are cached, since it is searched at each key press. */
const indexCache = new WeakMap<Foe[], IndexedFoe[]>();

function indexFoes(foes: Foe[]): IndexedFoe[] {
  const list =
    indexCache.get(foes) ??
    foes.map((foe) => {
      const words = nameWords(foe.name);
      return { foe, key: nameKey(foe.name), endings: words.slice(1).map((_, i) => words.slice(i + 1).join("")) };
    });
  indexCache.set(foes, list);
  return list;
}

function find(name: string, foes: Foe[]): Foe | undefined {
  const list = indexFoes(foes);
  const forms = formsOf(name);
  const spelt = list.filter(({ key, foe }) => key === forms[0] && foe.name.toLowerCase() === name.toLowerCase());
  const whole = forms.flatMap((form) => list.filter(({ key }) => key === form));
  return (spelt[0] ?? whole[0] ?? list.find(({ endings }) => forms.some((form) => endings.includes(form))))?.foe;
}

interface Reading {
  count: number;
  name: string;
  /** Whether the count is plainly meant, even for an opponent that is in no pack. */
  plain?: boolean;
}

/** The ways to take some words as a count and a name. */
function countedReadings(text: string): Reading[] {
  const readings: Reading[] = [];
  for (const pattern of COUNTED) {
    const { count, name } = pattern.exec(text)?.groups ?? {};
    if (name) readings.push({ count: Number(count), name, plain: true });
  }
  const [, amount = "", several] = IN_WORDS.exec(text) ?? [];
  if (several)
    readings.push({ count: AMOUNTS.get(amount.toLowerCase()) ?? 1, name: several, plain: /[^sui]s$/.test(several) });
  const [, digits, name] = UNSPACED.exec(text) ?? [];
  if (name) readings.push({ count: Number(digits), name });
  return BODY_PARTS.test(text) ? readings.filter((reading) => BODY_PARTS.test(reading.name)) : readings;
}

export interface WantedFoes {
  count: number;
  name: string;
  /** The opponent that the words name outright. */
  match?: Foe;
  /** Opponents whose names contain the words. */
  similar: Foe[];
  /** Why nothing can be added. */
  problem?: string;
}

/** Every way to take some words, the likeliest first. */
function readingsOf(typed: string) {
  const text = typed
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim();
  const bare = ARTICLE.exec(text)?.[1] ?? text;
  const counted = [...countedReadings(text), ...countedReadings(bare)];
  return { text, bare, counted, readings: [{ count: 1, name: text }, { count: 1, name: bare }, ...counted] };
}

const partsOf = (typed: string): string[] => typed.split(/,? +(?:and|&|\+) +|, +/i).filter((part) => part.trim());

/** The names to ask the server for. What it finds is read just as the whole bestiary would be. */
export const soughtNames = (typed: string): string[] =>
  [typed, ...partsOf(typed)].flatMap((part) => readingsOf(part).readings).flatMap(({ name }) => formsOf(name));

/** Reads what a GM types, such as "3 goblins", "two wolves" or "Marsh Troll". A whole name wins over a count. */
export function readWanted(typed: string, foes: Foe[]): WantedFoes {
  const { text, bare, counted, readings } = readingsOf(typed);
  // "An owlbear" is an Owlbear, but "The Baker" is a name.
  const single: Reading = { count: 1, name: bare !== text && bare !== capitalize(bare) ? capitalize(bare) : text };
  const known = readings.find(({ name }) => find(name, foes));
  const { count, name } = known ?? counted.find(({ plain }) => plain) ?? single;
  const match = known && find(name, foes);
  const forms = formsOf(name === text ? bare : name);
  const similar = indexFoes(foes)
    .filter(({ foe, key }) => foe !== match && forms.some((form) => key.includes(form)))
    .map(({ foe }) => foe);
  const problem = Number.isInteger(count) && count > 0 ? undefined : "That adds nobody. Give a whole number from 1 up.";
  return { count, name: count > 1 ? singular(name) : name, match, similar, problem };
}

/** Reads a list of known opponents, such as "4 goblins and a bog ogre". Anything else is one entry. */
export function readList(typed: string, foes: Foe[]): [WantedFoes, ...WantedFoes[]] {
  const whole = readWanted(typed, foes);
  const [first, ...others] = partsOf(typed).map((part) => readWanted(part, foes));
  const isKnown = (wanted: WantedFoes) => wanted.match && !wanted.problem;
  return !whole.match && first && isKnown(first) && others.every(isKnown) ? [first, ...others] : [whole];
}

export const foeLabel = ({ name, args }: Command): string =>
  Number(args?.count) > 1 ? `${args?.count} × ${name}` : (name ?? "");
