// A tour is a server and two browsers: a GM's laptop and a player's phone. Here too are the steps that tours share.
import assert from "node:assert/strict";
import path from "node:path";
import { root, Server, seed } from "../support/server.mjs";
import { ENGINES, launch } from "./drivers.mjs";
import { LAPTOP, Page, PHONE, waitFor } from "./page.mjs";
import { ErrorProxy } from "./proxy.mjs";

const CARD = /^\w+ of (spades|hearts|diamonds|clubs)/;

export class Tour {
  /** Starts everything, and stops it when the test `t` ends. */
  static async start(t, engineName) {
    t.diagnostic(`DECKHAND_SEED=${seed}`);
    const tour = new Tour();
    tour.server = await Server.start();
    t.after(() => tour.server.remove());
    tour.proxy = await ErrorProxy.start(tour.server);
    t.after(() => tour.proxy.close());
    tour.laptop = await openPage(t, engineName, "laptop", LAPTOP);
    tour.phone = await openPage(t, engineName, "phone", PHONE);
    return tour;
  }

  get pages() {
    return [this.laptop, this.phone];
  }

  /** Runs a subtest, which any error or CSP breach in a page fails. */
  step(t, title, body) {
    return t.test(title, async () => {
      try {
        await body(this);
      } catch (failure) {
        const name = `failed-${title.replace(/\W+/g, "-")}`;
        for (const page of this.pages) {
          t.diagnostic(`After "${title}" failed, a page showed: ${JSON.stringify(await page.text())}`);
          await page.screenshot(name);
        }
        throw failure;
      } finally {
        assert.deepEqual(this.proxy.errors.splice(0), []);
      }
    });
  }

  /** Loads the home page afresh. */
  async goHome(page) {
    await page.open(this.proxy.url);
    await page.find("button", "Host a table");
  }

  /** Starts a table on the laptop, and opens its invite on the phone. */
  async host(game) {
    const { laptop, phone } = this;
    await this.goHome(laptop);
    await laptop.choose(new RegExp(game));
    await laptop.press("Host a table", "Invite link");
    const field = await laptop.find("field", "Invite link");
    // The link names the server's own port, and the phone must go through the proxy too.
    const invite = new URL(await field.getProperty("value"));
    await phone.open(this.proxy.url + invite.hash);
    await laptop.closeDialog();
    await phone.find("button", "Deal me in");
  }

  async join(name, className) {
    const { phone } = this;
    await phone.choose(className);
    await phone.fill("Your hero’s name", name);
    await phone.press("Deal me in");
    await phone.find("button", name, await controls(phone));
  }

  /** The GM calls for a check, and the player picks a card for it. Returns the name of that card. */
  async pickCardForCheck(name, ability) {
    const { laptop, phone } = this;
    await laptop.click("button", ability, await laptop.find("toolbar", name));
    await laptop.click("button", "8", await laptop.find("toolbar", "Difficulty"));
    await phone.sees(new RegExp(`${ability} check`));
    return waitFor("a card to play", () => pickCard(phone));
  }
}

async function openPage(t, engineName, device, size) {
  const browser = await launch(t, ENGINES[engineName]);
  const page = new Page(browser, path.join(root, "e2e", "artifacts", "browsers", engineName, device));
  await page.resize(size);
  return page;
}

export function controls(page) {
  return page.find("region", /^Your (hand|controls)$/);
}

async function cardName(button) {
  return CARD.exec(await button.getProperty("textContent"))[0];
}

/** The names of the cards in the hand. */
export function hand(page) {
  return waitFor("a hand of cards", async () => {
    const cards = await page.findAll("button", CARD, await controls(page));
    return cards.length > 0 && Promise.all(cards.map(cardName));
  });
}

/** Picks a card that may be played and is not picked yet, and returns its name. There may be none. */
export async function pickCard(page) {
  for (const card of await page.findAll("button", CARD, await controls(page))) {
    if ((await card.getDomAttribute("aria-pressed")) !== "false") continue;
    await card.click();
    return cardName(card);
  }
}

/** The button that makes the move is the last of the controls. */
export async function mainButton(page) {
  const buttons = await page.findAll("button", /./, await controls(page));
  return buttons.at(-1);
}

export function confirm(page) {
  return waitFor("the move to be ready", async () => {
    const button = await mainButton(page);
    if (await button.getDomAttribute("aria-disabled")) return false;
    await button.click();
    return true;
  });
}
