// One device at a table with real cards, and someone who enters what happens there.
import assert from "node:assert/strict";

const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

/** Hosts a table with real cards, and adds heroes, each a name and a class. */
export async function hostWithRealCards(session, game, device, heroes) {
  const gm = await session.start(game, "We have real cards", device);
  for (const [name, className] of heroes) {
    await gm.dialog.getByRole("textbox", { name: "A hero’s name" }).fill(name);
    await gm.choose(className);
  }
  await gm.choose("Start playing");
  return gm;
}

export const padOf = (seat) => seat.group("Name a card");

/** Names a card, such as "10h", in two taps. */
export async function tapCard(seat, card) {
  const rank = card.slice(0, -1);
  await seat.press(RANK_NAMES[rank] ?? rank, padOf(seat));
  await seat.press(SUIT_NAMES[card.at(-1)], padOf(seat));
  await drawn(seat);
}

/** Presses keys with nothing in focus, as fast as the browser takes them. */
export async function typeKeys(seat, keys) {
  for (const key of keys) await seat.page.keyboard.press(key);
  await drawn(seat);
}

/** Waits until the page has taken every key, and shows what came of them. */
export async function drawn(seat) {
  await seat.page.waitForFunction(() => !document.querySelector('.card-entry[aria-busy="true"]'));
  await seat.session.settle(seat);
}

/** The game as the seat was last sent it. */
export const viewOf = (seat) => seat.traffic.frames.findLast(({ message }) => message.update).message.update.game;

export async function assertAsked(seat, pattern) {
  assert.match(await seat.prompt.getByRole("heading").textContent(), pattern);
}
