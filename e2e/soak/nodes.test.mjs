import assert from "node:assert/strict";
import { test } from "node:test";
import { Cluster } from "../support/cluster.mjs";
import { LeakCheck } from "../support/leaks.mjs";
import { waitUntil } from "../support/loops.mjs";
import { AS_WRITTEN, withSession } from "../support/session.mjs";

const cluster = await Cluster.start();

test(
  "One fight goes on across two nodes while one is killed, the database restarts, and the other drains",
  { skip: !cluster && "PostgreSQL is not installed" },
  withSession(
    async (session) => {
      const gm = await session.host("Four Suits", AS_WRITTEN);
      const leaks = new LeakCheck(session, gm);
      const bran = await session.join("Bran", "Warrior");
      const wren = await session.join("Wren", "Warrior");
      const odo = await session.join("Odo", "Priest");
      const heroes = [bran, wren, odo];
      const table = { session, gm, heroes };
      const [first, second] = cluster.nodes;
      assert.deepEqual(cluster.pagesPerNode, [2, 2], "pages on each node");

      await gm.enter("Who, and how many", "3 giant rats");
      await gm.press("Start the fight", gm.prompt);
      await killRat(bran);

      await losingNothing(table, () => first.kill());
      assert.deepEqual(cluster.pagesPerNode, [0, 4]);
      await killRat(wren);

      await first.restart();
      await moveInAnOutage(table);

      await losingNothing(table, () => second.kill("SIGTERM"));
      assert.deepEqual(cluster.pagesPerNode, [4, 0]);

      await gm.press("Next round");
      await killRat(bran);
      await gm.sees("The fight is won", gm.prompt);
      await gm.press("End fight", gm.prompt);
      for (const { traffic, name } of session.openSeats) {
        const entries = traffic.frames.flatMap(({ message }) => message.update?.entries ?? []).map(({ seq }) => seq);
        assert.equal(new Set(entries).size, entries.length, `${name} hears each entry once`);
        assert.equal(traffic.version, gm.traffic.version);
      }
      await leaks.assertNone();
    },
    () => cluster,
  ),
);

/** A rat falls to a total of 6, so a whole hand does it. Berserk Rage is offered once a fight. */
async function killRat(warrior) {
  await warrior.play({ move: "Attack", cards: (playable) => playable });
  if ((await warrior.screen()).title === "Go berserk?") await warrior.play();
}

/** Ends a node, and waits for its pages to come back by themselves, as they were. */
async function losingNothing({ session, gm, heroes }, end) {
  const look = () => Promise.all([gm.logEntries(), ...heroes.map((hero) => hero.screen())]);
  const before = await look();
  await end();
  const everyoneOnOne = () => cluster.pagesPerNode.includes(session.openSeats.length);
  await waitUntil("the pages to move", everyoneOnOne);
  for (const { page } of session.openSeats) await page.getByText("Reconnecting…").waitFor({ state: "detached" });
  assert.deepEqual(await look(), before);
}

/** The page says what is wrong, and what was said in the outage arrives once when it is over. */
async function moveInAnOutage({ session, gm, heroes: [bran] }) {
  await cluster.database("stop");
  const chat = gm.page.getByRole("textbox", { name: "Message" });
  await chat.fill("Hold the line");
  await chat.press("Enter");
  await gm.sees(/cannot reach its database.* Trying again…/);
  await cluster.database("start");
  await gm.sees("Hold the line", gm.log);
  await gm.page.getByText("Trying again…").waitFor({ state: "detached" });
  await waitUntil("Bran to hear it", () => bran.traffic.includes("Hold the line"));
  await session.settle(gm);
  assert.equal((await gm.logEntries()).filter((entry) => entry.includes("Hold the line")).length, 1);
}
