import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE } from "./support/browser.mjs";
import { evening, pickHero, until } from "./support/evening.mjs";

const GAMES = [
  { game: "Four Suits", hero: "Warrior", tutorial: "The Ferry Bell", adventure: "The River in Pawn" },
  { game: "Showdown", hero: "Fighter", tutorial: "The Mail Goes Through", adventure: "The Late Witness" },
];

const THE_END = "The end";
const MOST_STEPS = 1000;
const MOST_MISSES = 10;
const MISS_MS = 2000;

/** Three clicks from the home page. */
async function begin(it, game, story) {
  const seat = await it.open("Solo", PHONE);
  await seat.tap(seat.page.getByRole("radio", { name: game }));
  await seat.press("Play solo");
  await seat.tap(seat.dialog.getByRole("button", { name: story }));
  await seat.seated();
  return seat;
}

async function beginAs(it, game, story, hero) {
  const seat = await begin(it, game, story);
  await pickHero(seat.dialog, "Wren", hero);
  await seat.choose("Deal me in");
  await seat.sees("Set out alone", seat.controls);
  await hurryBots(seat);
  return seat;
}

async function hurryBots(seat) {
  await seat.menu("Table settings", "Fast", "Close");
}

const choices = (seat) => seat.group("Choices").getByRole("button");

/** Runs in the page. Gives nothing while it is the bots who move. */
function readCue() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent.trim());
  const cue = {
    title: texts(".prompt h2")[0],
    ways: [...document.querySelectorAll(".choice .grow")].map((way) => way.firstChild.textContent),
    fighting: /round \d/i.test(texts(".bar p")[0]),
  };
  return (cue.ways.length > 0 || document.querySelector('[aria-label="A hint"]')) && cue;
}

/** Plays a story as someone who tries each way in turn, and so cannot walk in a circle. */
class Player {
  taken = [];
  /** Whether to leave each turn of a fight to "Play for me". */
  lazy = true;
  #misses = 0;

  constructor(seat) {
    this.seat = seat;
  }

  async playUntil(what, reached) {
    let cue;
    const look = async () => {
      cue = await (await this.seat.page.waitForFunction(readCue)).jsonValue();
      return reached(cue);
    };
    await until(what, look, () => this.#attempt(cue), MOST_STEPS);
    return cue;
  }

  /** A bot may move between the look and the click, and take the button away. */
  async #attempt(cue) {
    try {
      await this.#step(cue);
      this.#misses = 0;
    } catch (error) {
      if (error.name !== "TimeoutError" || ++this.#misses > MOST_MISSES) throw error;
    }
  }

  async #tap(target) {
    await target.click({ timeout: MISS_MS });
    await this.seat.evening.settle(this.seat);
  }

  async #step({ ways, fighting }) {
    const { seat } = this;
    if (await seat.dialog.isVisible()) return this.#tap(seat.button("Close", seat.dialog));
    if (ways.length > 0) return this.#choose(ways);
    const { gold, playable } = await seat.screen();
    const wantsCard = /^Pick/.test(gold);
    if ((fighting && this.lazy) || !gold || (wantsCard && playable.length === 0)) return this.#playForMe();
    if (wantsCard) {
      const card = playable.findLast(({ chosen }) => !chosen);
      if (!card) return this.#playForMe();
      await this.#tap(seat.controls.locator(".pick").nth(card.index));
    }
    await this.#tap(seat.controls.locator(".actions .btn--go"));
    // A form, such as for advancement.
    if (await seat.dialog.isVisible()) {
      await this.#tap(seat.button("Close", seat.dialog));
      await this.#playForMe();
    }
  }

  async #choose(ways) {
    const times = (way) => this.taken.filter((one) => one === way).length;
    const way = ways.find((one) => one.startsWith("Set out")) ?? ways.toSorted((a, b) => times(a) - times(b))[0];
    await this.#tap(choices(this.seat).filter({ hasText: way }).first());
    this.taken.push(way);
  }

  async #playForMe() {
    await this.#tap(this.seat.button("A hint"));
    await this.#tap(this.seat.button("Play for me", this.seat.dialog));
  }

  async finish(story) {
    await this.playUntil(`an ending of ${story}`, ({ title }) => title === THE_END);
    await this.seat.press("Log and chat");
    await this.seat.sees(`${story} ends:`, this.seat.dialog);
    await this.seat.choose("Close");
  }
}

for (const { game, hero, tutorial, adventure } of GAMES) {
  test(
    `${game}: a card is on offer three clicks from home, and the tutorial is finished`,
    evening(async (it) => {
      const seat = await begin(it, game, tutorial);
      const card = seat.controls.locator('.pick[aria-pressed="false"]').first();
      await card.waitFor();
      assert.equal(seat.taps, 3);
      await seat.sees(/^Play (the 9|your queen)\./, seat.prompt);
      await seat.tap(card);
      await seat.controls.locator('.pick[aria-pressed="true"]').waitFor();

      await hurryBots(seat);
      const player = new Player(seat);
      player.lazy = false;
      await player.finish(tutorial);
      await seat.sees(`Go on to ${adventure}`, seat.controls);
    }),
  );

  const crashes = game === "Four Suits";
  test(
    `${game}: an ending of the adventure is reached${crashes ? ", across a kill -9" : ""}`,
    evening(async (it) => {
      const seat = await beginAs(it, game, adventure, hero);
      const player = new Player(seat);
      if (crashes) {
        await player.playUntil("a later fork", ({ ways }) => ways.length > 1 && player.taken.length > 2);
        const place = async () => [
          await seat.page.getByRole("region", { name: "The story" }).textContent(),
          await choices(seat).allTextContents(),
        ];
        const before = await place();
        await it.crash();
        assert.deepEqual(await place(), before);
      } else {
        await seat.tap(choices(seat).filter({ hasText: "A companion" }).first());
      }
      await player.finish(adventure);
      await seat.sees("Play it again", seat.controls);
    }),
  );
}

test(
  "a delve is entered, and left with its score",
  evening(async (it) => {
    const seat = await beginAs(it, "Four Suits", "The Undercroft", "Warrior");
    const player = new Player(seat);
    const pause = ({ title, ways }) => title === THE_END || ways.includes("Turn back");
    // A hero who falls in the first room has no score, and goes down again.
    const survived = async () => (await player.playUntil("the first room to end", pause)).title !== THE_END;
    await until("a room to be survived", survived, () => seat.tap(choices(seat).filter({ hasText: "Play it again" })));

    const back = choices(seat).filter({ hasText: "Turn back" });
    const [, score] = /Keep your score of ([1-9]\d*)\./.exec(await back.textContent());
    await seat.sees(`Room 1 · score ${score}`);
    await seat.tap(back);
    await player.finish("The Undercroft");
    await seat.sees(`After 1 room you score ${score}, the best yet at this table.`);
    await seat.sees(`best ${score}`);
  }),
);

test(
  "the oracle answers, and the journal saves as Lonelog",
  evening(async (it) => {
    const question = "Is the ferry still running?";
    const seat = await begin(it, "Four Suits", "Tell your own story");
    await it.sitDown(seat, "Wren", "Rogue");
    await seat.press("Ask yes or no");
    await seat.dialog.getByRole("textbox", { name: "Your question" }).fill(question);
    await seat.choose("Likely", "Ask yes or no");
    const told = seat.page.locator(".story .entry").filter({ hasText: question });
    const answer = await told.getByText(/^(Yes|No)(, (but|and)…)?$/).textContent();

    await seat.menu("The story so far");
    const [download] = await Promise.all([seat.page.waitForEvent("download"), seat.choose("Save as Lonelog")]);
    const lines = (await readFile(await download.path(), "utf8")).split("\n");
    assert.ok(lines.includes(`? ${question}`), lines.join("\n"));
    const draw = lines[lines.indexOf(`? ${question}`) + 1];
    assert.match(draw, new RegExp(`^d: draw=\\S+ \\(likely\\) -> ${answer}$`));
    assert.equal(answer.startsWith("No"), /draw=\w+[s♠] /i.test(draw), `Only a spade denies what is likely: ${draw}`);
  }),
);

test(
  "a friend takes over a bot’s hero from the invite, and votes",
  evening(async (it) => {
    const host = await beginAs(it, "Four Suits", "The River in Pawn", "Warrior");
    await host.tap(choices(host).filter({ hasText: "Take a Rogue" }));
    await host.sees("Set out as a party of 2", host.controls);
    const { ways } = await new Player(host).playUntil("a fork", ({ title }) => title === "What do you do?");
    await host.menu("Invite a player");
    const invite = await host.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
    await host.choose("Close");

    const friend = await it.open("Friend", PHONE, invite);
    await friend.press("Play one of these heroes");
    const rogue = friend.dialog.getByRole("button", { name: /Rogue$/ });
    const name = await rogue.locator("b").textContent();
    await friend.tap(rogue);
    await friend.sees("The most votes win", friend.prompt);

    const way = (seat) => choices(seat).filter({ hasText: ways[0] });
    await friend.tap(way(friend));
    await friend.sees("Waiting for Wren to choose.", friend.prompt);
    await host.sees(`Chosen by ${name}`, way(host));
    await host.tap(way(host));
    await host.press("Log and chat");
    await host.sees(`chooses: ${ways[0].replace(/\.$/, "")}`, host.dialog);
  }),
);
