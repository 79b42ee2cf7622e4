const WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SYMBOLS = { "♣": "c", "♧": "c", "♦": "d", "♢": "d", "♥": "h", "♡": "h", "♠": "s", "♤": "s" };

const RANK = "(10|[2-9AJQK])";
const NOTATIONS = [
  new RegExp(`(?<![\\w-])${RANK}([cdhsCDHS])(?![\\w-])`, "g"),
  new RegExp(`${RANK} ?([${Object.keys(SYMBOLS).join("")}])`, "g"),
  new RegExp(`\\b(10|[2-9AJQK]|${WORDS.join("|")}) of (club|diamond|heart|spade)s`, "gi"),
];

/** Words that look like a card and name none: "As it stands", and the rule that a trump's 2 and 3 are high. */
const NOT_CARDS = /\bAs(?= [a-z])|\b2 and 3 of \w+/g;

/** The cards that some text or JSON names, in any way that a card can be written, each as "10h". */
export function cardsIn(value) {
  const text = (typeof value === "string" ? value : JSON.stringify(value))
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nt]/g, " ")
    .replace(NOT_CARDS, "");
  const found = NOTATIONS.flatMap((notation) => [...text.matchAll(notation)]).map(
    ([, rank, suit]) =>
      (RANKS[WORDS.indexOf(rank.toLowerCase())] ?? rank.toUpperCase()) + (SYMBOLS[suit] ?? suit[0].toLowerCase()),
  );
  return [...new Set(found)];
}
