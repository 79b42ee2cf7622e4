// The one way to match names in the page. It does the same as Go's internal/names, and is tested against the same keys.

/** The letters that Unicode does not split into a base letter and an accent, and the sigma that ends a Greek word. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ð: "d", æ: "ae", œ: "oe", ς: "σ" };

const APOSTROPHES = /['’‘‛ʼʻ`´′＇]/gu;
const QUOTES = /[“”„‟]/gu;
const SEPARATORS = /[\p{White_Space}\p{Pd}_−]+/u;
/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c2\u064b-\u065f]/gu;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Folds case by way of upper case, so that ß becomes ss. */
const foldCase = (text: string): string => text.toLowerCase().toUpperCase().toLowerCase();

/** Splits a text at spaces and dashes, and gives each word in the form that is compared. */
export function nameWords(text: string): string[] {
  return foldCase(text.replace(APOSTROPHES, "").normalize("NFKD"))
    .normalize("NFKD")
    .replace(QUOTES, '"')
    .replace(/[øłđðæœς]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .split(SEPARATORS)
    .map((word) => word.replace(OPTIONAL_MARKS, "").replace(INVISIBLE, ""))
    .filter(Boolean);
}

/** The same for two names exactly when they match. "Guard 1 1" is not "Guard 11". */
export const nameKey = (name: string): string =>
  nameWords(name)
    .join(" ")
    .replace(/(\p{Nd} (?=\p{Nd}))| /gu, "$1");

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Whether a search for some words finds a text. */
export const mentions = (text: string, sought: string): boolean => nameKey(text).includes(nameKey(sought));

/** A list may hold two names that match, such as Zoe and Zoë, so one that is spelt as asked comes first. */
export function findByName<T>(list: readonly T[], name: string, nameOf: (entry: T) => string): T | undefined {
  const key = nameKey(name);
  const matching = list.filter((entry) => nameKey(nameOf(entry)) === key);
  const spelling = (text: string) => text.normalize().toLowerCase();
  return matching.find((entry) => spelling(nameOf(entry)) === spelling(name)) ?? matching[0];
}
