// A Showdown duel that the first player is sure to win in five turns, as a Fighter against a Wizard.
import { repeatUntil } from "./loops.mjs";
import { setOrder } from "./orders.mjs";
import { named } from "./seat.mjs";

const TRUMP_FLIP = "7s";
/** With spades as trump, and the fourth ace kept in the deck, nothing beats these. A Wizard dies at the fifth hit. */
const [FIRST_WINNER, ...LATER_WINNERS] = ["3s", "2s", "As", "Ah", "Ad"];

/** Call it before the second duellist joins, which starts the duel. */
export async function arrangeDuel(server) {
  await server.reserveCards(...LATER_WINNERS, "Ac");
  await server.queueCards(`${TRUMP_FLIP} ${FIRST_WINNER}`);
}

/** The winner attacks with an unbeatable card each turn. `otherMove` makes any other move that is due. */
export async function winDuel(winner, otherMove) {
  const isTurnOrEnd = async () => /^Your turn$| wins?$/.test((await winner.screen()).title);
  async function attackWith(card) {
    await winner.play({ move: "Attack", cards: named(card) });
    await repeatUntil("the winner’s next turn", isTurnOrEnd, otherMove);
  }
  // A Fighter's draw is otherwise automatic, and would come before its card could be queued.
  await winner.press((await winner.screen()).playing, winner.controls);
  await setOrder(winner, "At the start of my turn", "ask");
  await winner.choose("Close");

  await attackWith(FIRST_WINNER);
  for (const card of LATER_WINNERS) {
    // A Desperate Action costs the Wizard health, and brings the end sooner.
    if ((await winner.screen()).title === "You win") return;
    await winner.session.server.queueCards(card);
    await winner.play({ move: "Draw a card" });
    await attackWith(card);
  }
}
