// The front and back rows of the option "range".
import { test } from "node:test";
import { startFight } from "../support/fight.mjs";
import { withSession } from "../support/session.mjs";

const SHORT_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

for (const [game, className, foes] of [
  ["Four Suits", "Warrior", "3 goblins"],
  ["Showdown", "Thief", "3 bandits"],
]) {
  test(
    `${game}: both rows show on the felt, and one tap changes row`,
    withSession(async (session) => {
      const gm = await session.host(game);
      await gm.menu("Rule options");
      await gm.tap(gm.dialog.getByRole("radio", { name: /^Front and back rows/ }));
      await gm.choose("Play with these");
      const ann = await session.join("Ann", className, SHORT_PHONE);
      await gm.enter("Who, and how many", foes);

      await ann.press("Front row", ann.controls);
      await gm.sees("Back row", gm.figure("Ann"));
      await ann.sees("Front row", ann.group("Foes"));
      await startFight(gm);
      await ann.button("Back row", ann.controls).waitFor();
    }),
  );
}
