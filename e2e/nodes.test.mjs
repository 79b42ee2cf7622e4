import assert from "node:assert/strict";
import { test } from "node:test";
import { Cluster } from "./support/cluster.mjs";
import { evening, until } from "./support/evening.mjs";
import { LeakCheck } from "./support/leaks.mjs";

const cluster = await Cluster.start();

test(
  "One fight goes on across two nodes while one is killed, the database restarts, and the other drains",
  { skip: !cluster && "PostgreSQL is not installed" },
  evening(
    async (it) => {
      const gm = await it.host("Four Suits");
      const leaks = new LeakCheck(it, gm);
      const heroes = [
        await it.join("Bran", "Warrior"),
        await it.join("Vesper", "Rogue"),
        await it.join("Odo", "Priest"),
      ];
      const table = { it, gm, heroes };
      const [first, second] = cluster.nodes;
      assert.deepEqual(cluster.spread, [2, 2], "pages on each node");

      await gm.enter("Who, and how many", "2 bog ogres");
      await gm.press("Start the fight", gm.prompt);
      await playUntil(table, "a hero’s turn", async () => (await it.awaited(heroes)).seat);

      await losingNothing(table, () => first.kill());
      assert.deepEqual(cluster.spread, [0, 4]);
      await step(table);

      await first.restart();
      await moveInAnOutage(table);

      await losingNothing(table, () => second.kill("SIGTERM"));
      assert.deepEqual(cluster.spread, [4, 0]);

      await playUntil(table, "the fight to be decided", async () => /beaten$|down$/.test((await gm.screen()).title));
      await gm.press("End fight", gm.prompt);
      for (const { traffic, name } of it.present) {
        const entries = traffic.frames.flatMap(({ message }) => message.update?.entries ?? []).map(({ seq }) => seq);
        assert.equal(new Set(entries).size, entries.length, `${name} hears each entry once`);
        assert.equal(traffic.version, gm.traffic.version);
      }
      await leaks.assertNone();
    },
    () => cluster,
  ),
);

async function step({ it, gm, heroes }) {
  const { seat, screen } = await it.awaited(heroes);
  // Behind a high Protection, heroes who cannot attack can outlast any bound. Without it most blows land.
  if (seat) return screen.title === "Raise Protection?" ? seat.decline() : seat.follow();
  const { title } = await gm.screen();
  if (/can attack$/.test(title)) await gm.press("Attack", gm.controls);
  else if (!/beaten$|down$/.test(title)) await gm.press(/^(Opponents’ turn|Next round)/, gm.prompt);
}

const playUntil = (table, what, happened) => until(what, happened, () => step(table), 600);

/** Ends a node, and waits for its pages to come back by themselves, as they were. */
async function losingNothing({ it, gm, heroes }, end) {
  const look = () => Promise.all([gm.story(), ...heroes.map((hero) => hero.screen())]);
  const before = await look();
  await end();
  const everyoneOnOne = () => cluster.spread.includes(it.present.length);
  await until("the pages to move", everyoneOnOne, () => gm.page.waitForTimeout(50), 400);
  for (const { page } of it.present) await page.getByText("Reconnecting…").waitFor({ state: "detached" });
  assert.deepEqual(await look(), before);
}

/** The page says what is wrong, and what was said in the outage arrives once when it is over. */
async function moveInAnOutage({ it, gm, heroes: [bran] }) {
  await cluster.database("stop");
  const chat = gm.page.getByRole("textbox", { name: "Message" });
  await chat.fill("Hold the line");
  await chat.press("Enter");
  await gm.sees(/cannot reach its database.* Trying again…/);
  await cluster.database("start");
  await gm.sees("Hold the line", gm.log);
  await gm.page.getByText("Trying again…").waitFor({ state: "detached" });
  await until(
    "Bran to hear it",
    () => bran.traffic.includes("Hold the line"),
    () => gm.page.waitForTimeout(50),
    400,
  );
  await it.settle(gm);
  assert.equal((await gm.story()).filter((entry) => entry.includes("Hold the line")).length, 1);
}
