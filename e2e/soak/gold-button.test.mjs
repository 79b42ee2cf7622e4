// Whole fights with whatever cards the seed gives. Each prints how many taps it took.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FIGHTS, fightByGoldButton, seatHeroes, startFight } from "../support/fight.mjs";
import { LeakCheck } from "../support/leaks.mjs";
import { withSession } from "../support/session.mjs";

for (const { game, classes, foes } of FIGHTS) {
  test(
    `${game}: a GM and four players fight by the gold button alone, and no card leaks`,
    withSession(async (session, t) => {
      const gm = await session.host(game);
      const leaks = new LeakCheck(session, gm);
      const heroes = await seatHeroes(session, classes);
      await session.watch();
      await gm.enter("Who, and how many", foes);
      const people = [gm, ...heroes];
      for (const seat of people) seat.taps = 0;

      await startFight(gm);
      await fightByGoldButton(session, gm, heroes);

      const rounds = Math.max(...gm.traffic.frames.map(({ message }) => message.update?.game.round ?? 0));
      const taps = people.map((seat) => `${seat.name} ${seat.taps}`).join(", ");
      t.diagnostic(`Against ${foes}, in ${rounds} rounds, the taps were: ${taps}`);
      assert.ok(gm.taps <= 2 * rounds + 3, `The GM made ${gm.taps} taps in ${rounds} rounds`);
      await leaks.assertNone();
    }),
  );
}
