import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { withSession } from "./support/session.mjs";
import { soakUnlessFourSuits } from "./support/soak.mjs";

/** Collects what axe-core finds serious or critical on screens, in both themes. */
class Audit {
  findings = [];

  async check({ page }, screen) {
    // The page's CSP forbids a script tag.
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    for (const finding of await page.evaluate(inspect)) this.findings.push(`${screen}, ${finding}`);
  }

  /** Checks the dialog that is open, and closes it. */
  async checkDialog(seat, title) {
    await seat.dialog.getByRole("heading", { name: title }).first().waitFor();
    await seat.session.settle(seat);
    await this.check(seat, `${seat.name}’s ${title}`);
    await seat.choose("Close");
  }
}

/** Runs in the page. */
async function inspect() {
  const { dataset } = document.documentElement;
  const context = document.querySelector("dialog[open]") ?? document;
  const findings = [];
  // A theme changes only colours, so the second needs only those rules.
  for (const [theme, runOnly] of [["light", ["color-contrast", "link-in-text-block"]], ["dark"]]) {
    dataset.theme = theme;
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const { violations } = await window.axe.run(context, { resultTypes: ["violations"], ...(runOnly && { runOnly }) });
    for (const { id, impact, nodes } of violations.filter(({ impact }) => /serious|critical/.test(impact)))
      findings.push(`${theme}: ${id} (${impact}) at ${nodes.map(({ target }) => target).join("; ")}`);
  }
  return findings;
}

const GAMES = [
  { game: "Four Suits", id: "suits", classes: ["Warrior", "Mage"], foes: "2 goblins" },
  { game: "Showdown", id: "showdown", classes: ["Fighter", "Seer"], foes: "2 bandits" },
];

for (const { game, id, classes, foes } of GAMES) {
  test(
    `${game}: axe-core finds nothing serious on any screen`,
    soakUnlessFourSuits(game),
    withSession(async (session) => {
      const audit = new Audit();
      const gm = await session.host(game);
      const brand = await session.join("Brand", classes[0]);
      const sybil = await session.open("Sybil", PHONE, session.invite);
      await sybil.button("Deal me in").waitFor();
      await audit.check(sybil, "joining");
      await session.createHero(sybil, "Sybil", classes[1]);

      await gm.enter("Who, and how many", foes);
      await gm.press("Start the fight", gm.prompt);
      if (id === "showdown") await gm.choose("Start the fight");
      await brand.pickCard((await brand.screen()).playable[0]);
      await audit.check(brand, "a phone choosing an attack");
      await brand.play();
      await audit.check(gm, "the GM’s table");
      await audit.check(sybil, "a phone");

      await gm.press("Override");
      await audit.checkDialog(gm, "Override");
      await gm.menu("Rule options");
      await audit.checkDialog(gm, "Rule options");
      await sybil.press("Sybil", sybil.controls);
      await audit.checkDialog(sybil, "Sybil");
      await sybil.press("Log and chat");
      await audit.checkDialog(sybil, "Log and chat");
      if (id === "suits") await sharedDialogs(audit, gm, sybil);

      const reader = await session.open("Reader", LAPTOP, `${session.server.url}#/rules/${id}`);
      await reader.page.getByRole("heading", { level: 2 }).first().waitFor();
      await audit.check(reader, "the rule book");
      assert.deepEqual(audit.findings, []);
    }),
  );
}

/** The dialogs that are the same in both games, and the home page with a table in its list. */
async function sharedDialogs(audit, gm, player) {
  await player.press("Menu");
  await audit.checkDialog(player, "Menu");
  for (const title of ["Invite a player", "Who is here", "Table settings", "Your binder", "The story so far"]) {
    await gm.menu(title);
    await audit.checkDialog(gm, title);
  }
  await gm.press("Browse");
  await audit.checkDialog(gm, "Add opponents");
  await gm.press("Others, options");
  await audit.checkDialog(gm, "Call for cards");
  const home = await gm.session.reopen(gm);
  await home.button("Look after").waitFor();
  await audit.check(home, "home");
}
