import { test } from "node:test";
import { withSession } from "../support/session.mjs";
import { choices, openStoryAs, STORIES, StoryPlayer } from "../support/story.mjs";

for (const { game, hero, adventure } of STORIES) {
  test(
    `${game}: an ending of the adventure is reached`,
    withSession(async (session) => {
      const seat = await openStoryAs(session, game, adventure, hero);
      if (game === "Showdown") await seat.tap(choices(seat).filter({ hasText: "Take a" }).first());
      await new StoryPlayer(seat, { maxSteps: 1000 }).finish(adventure);
      await seat.sees("Play it again", seat.controls);
    }),
  );
}
