import { test } from "node:test";
import { withSession } from "../support/session.mjs";
import { choices, openStoryAs, STORIES, StoryPlayer } from "../support/story.mjs";

const WITH_COUNTERS = [
  { game: "Four Suits", hero: "Priest", adventure: "Short Measure" },
  { game: "Showdown", hero: "Gunslinger", adventure: "The Night Shift" },
];

for (const { game, hero, adventure } of [...STORIES, ...WITH_COUNTERS]) {
  test(
    `${game}: an ending of ${adventure} is reached`,
    withSession(async (session) => {
      const seat = await openStoryAs(session, game, adventure, hero);
      if (game === "Showdown") await seat.tap(choices(seat).filter({ hasText: "Take a" }).first());
      await new StoryPlayer(seat, { maxSteps: 1000 }).finish(adventure);
      await seat.sees("Play it again", seat.controls);
    }),
  );
}
