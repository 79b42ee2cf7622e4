// Playing solo: the tutorials, adventures and delves.
import { PHONE } from "./browser.mjs";
import { repeatUntil } from "./loops.mjs";
import { pickHero } from "./session.mjs";

export const STORIES = [
  { game: "Four Suits", hero: "Warrior", tutorial: "The Ferry Bell", adventure: "The River in Pawn" },
  { game: "Showdown", hero: "Fighter", tutorial: "The Mail Goes Through", adventure: "The Late Witness" },
];

/** Opens a story, in three clicks from the home page. */
export async function openStory(session, game, story) {
  const seat = await session.open("Solo", PHONE);
  await seat.tap(seat.page.getByRole("radio", { name: game }));
  await seat.press("Play solo");
  await seat.tap(seat.dialog.getByRole("button", { name: story }));
  await seat.seated();
  await session.settle(seat);
  return seat;
}

export async function openStoryAs(session, game, story, hero) {
  const seat = await openStory(session, game, story);
  await pickHero(seat.dialog, "Wren", hero);
  await seat.choose("Deal me in");
  await seat.sees("Set out alone", seat.controls);
  return seat;
}

export const choices = (seat) => seat.group("Choices").getByRole("button");

/** Runs in the page. */
function readStory() {
  const text = (selector) => document.querySelector(selector)?.textContent.trim();
  return {
    title: text(".prompt h2"),
    options: [...document.querySelectorAll(".choice .grow")].map((option) => option.firstChild.textContent),
    isFighting: /round \d/i.test(text(".phone-header p")),
  };
}

/** Plays a story as someone who tries each choice in turn, and so cannot walk in a circle. */
export class StoryPlayer {
  /** The choices made so far. */
  chosen = [];

  /** With `botFights`, each turn of a fight is left to "Play for me". */
  constructor(seat, { botFights = true, maxSteps } = {}) {
    Object.assign(this, { seat, botFights, maxSteps });
  }

  /** Plays until the page, as `readStory` gives it, satisfies `reached`, and gives that page. */
  async playUntil(what, reached) {
    let page;
    const look = async () => {
      page = await this.seat.page.evaluate(readStory);
      return reached(page);
    };
    await repeatUntil(what, look, () => this.#step(page), this.maxSteps);
    return page;
  }

  async finish(story) {
    await this.playUntil(`an ending of ${story}`, ({ title }) => title === "The end");
    await this.seat.press("Log and chat");
    await this.seat.sees(`${story} ends:`, this.seat.dialog);
    await this.seat.choose("Close");
  }

  async #step({ options, isFighting }) {
    const { seat } = this;
    if (options.length > 0) return this.#choose(options);
    const { mainButton, playable } = await seat.screen();
    if (!mainButton || (isFighting && this.botFights)) return this.#playForMe();
    if (mainButton.startsWith("Pick")) {
      const card = playable.findLast(({ chosen }) => !chosen);
      if (!card) return this.#playForMe();
      await seat.pickCard(card);
    }
    await seat.tap(seat.mainButton);
    // Some moves, such as advancement, open a form.
    if (await seat.dialog.isVisible()) {
      await seat.choose("Close");
      await this.#playForMe();
    }
  }

  async #choose(options) {
    const timesChosen = (option) => this.chosen.filter((one) => one === option).length;
    const [leastChosen] = options.toSorted((a, b) => timesChosen(a) - timesChosen(b));
    const option = options.find((one) => one.startsWith("Set out")) ?? leastChosen;
    await this.seat.tap(choices(this.seat).filter({ hasText: option }).first());
    this.chosen.push(option);
  }

  async #playForMe() {
    await this.seat.press("A hint");
    await this.seat.choose("Play for me");
  }
}
