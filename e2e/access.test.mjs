import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, PHONE } from "./support/browser.mjs";
import { evening } from "./support/evening.mjs";

/** Collects what axe-core finds serious or critical on screens, in both themes. */
class Audit {
  findings = [];

  async look({ page }, screen) {
    // The page's CSP forbids a script tag.
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    for (const finding of await page.evaluate(inspect)) this.findings.push(`${screen}, ${finding}`);
  }

  /** Looks at the dialog that is open, and closes it. */
  async dialog(seat, title) {
    await seat.dialog.getByRole("heading", { name: title }).first().waitFor();
    await seat.evening.settle(seat);
    await this.look(seat, `${seat.name}’s ${title}`);
    await seat.choose("Close");
  }
}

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
    evening(async (it) => {
      const audit = new Audit();
      const gm = await it.host(game);
      const brand = await it.join("Brand", classes[0]);
      const sybil = await it.open("Sybil", PHONE, it.invite);
      await sybil.button("Deal me in").waitFor();
      await audit.look(sybil, "joining");
      await it.sitDown(sybil, "Sybil", classes[1]);

      await gm.enter("Who, and how many", foes);
      await gm.press("Start the fight", gm.prompt);
      if (id === "showdown") await gm.choose("Start the fight");
      await brand.pickCard((await brand.screen()).playable[0]);
      await audit.look(brand, "a phone choosing an attack");
      await brand.play();
      await audit.look(gm, "the GM’s table");
      await audit.look(sybil, "a phone");

      await gm.press("Override");
      await audit.dialog(gm, "Override");
      await gm.menu("Rule options");
      await audit.dialog(gm, "Rule options");
      await sybil.press("Sybil", sybil.controls);
      await audit.dialog(sybil, "Sybil");
      await sybil.press("Log and chat");
      await audit.dialog(sybil, "Log and chat");
      if (id === "suits") await sharedDialogs(audit, gm, sybil);

      const reader = await it.open("Reader", LAPTOP, `${it.server.url}#/rules/${id}`);
      await reader.page.getByRole("heading", { level: 2 }).first().waitFor();
      await audit.look(reader, "the rule book");
      assert.deepEqual(audit.findings, []);
    }),
  );
}

/** The dialogs that are the same in both games, and the home page with a table on its shelf. */
async function sharedDialogs(audit, gm, player) {
  await player.press("Menu");
  await audit.dialog(player, "Menu");
  for (const title of ["Invite a player", "Who is here", "Table settings", "Your binder", "The story so far"]) {
    await gm.menu(title);
    await audit.dialog(gm, title);
  }
  await gm.press("Browse");
  await audit.dialog(gm, "Add opponents");
  await gm.press("Others, options");
  await audit.dialog(gm, "Call for cards");
  const home = await gm.evening.reopen(gm);
  await home.button("Look after").waitFor();
  await audit.look(home, "home");
}
