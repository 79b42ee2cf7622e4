// What a person can read and do on a page, through WebDriver. Things are found by their role and name.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { error, Key } from "selenium-webdriver";

const TIMEOUT_MS = 15_000;
const POLL_MS = 50;
const DOWNLOAD_BAR_MS = 300;

/** An iPhone zooms in on a field whose text is smaller than this, and does not zoom out again. */
const SMALLEST_FIELD_TEXT_PX = 16;

export const PHONE = { width: 375, height: 667 };
export const LAPTOP = { width: 1280, height: 800 };

const SELECTORS = {
  button: "button",
  link: "a[href]",
  field: "input, select, textarea",
  region: "section",
  toolbar: "[role=toolbar]",
};

/** The page may draw an element again, or still be moving it, between finding it and using it. */
const RETRIED_ERRORS = [
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

/** Calls `attempt` until it gives something, and returns that. */
export async function waitFor(what, attempt, timeout = TIMEOUT_MS) {
  const deadline = Date.now() + timeout;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (failure) {
      if (!RETRIED_ERRORS.some((kind) => failure instanceof kind)) throw failure;
      cause = failure;
    }
    await sleep(POLL_MS);
  }
  throw new Error(`Timed out waiting for ${what}`, { cause });
}

export class Page {
  constructor(browser, screenshotPrefix) {
    this.browser = browser;
    this.driver = browser.driver;
    this.screenshotPrefix = screenshotPrefix;
  }

  async resize(size) {
    this.size = size;
    await waitFor(`a window of ${size.width} by ${size.height}`, async () => {
      await this.browser.resize(size);
      const [width, height] = await this.driver.executeScript("return [innerWidth, innerHeight]");
      return width === size.width && height === size.height;
    });
  }

  /** Loads an address afresh, even if only its fragment is new. */
  async open(url) {
    await this.#load(() => this.driver.get("about:blank"));
    await this.#load(() => this.driver.get(url));
  }

  reload() {
    return this.#load(() => this.driver.navigate().refresh());
  }

  async #load(navigate) {
    await this.driver.executeScript("document.isOld = true");
    await navigate();
    const isLoaded = "return !document.isOld && document.readyState === 'complete'";
    // A script fails if its page goes away while it runs.
    await waitFor("the page to load", () => this.driver.executeScript(isLoaded).catch(() => false));
  }

  /** The elements whose name starts with a string or matches a pattern. An open dialog hides all that is behind it. */
  findAll(role, name, within) {
    const pattern = name instanceof RegExp ? name.source : `^${name.replace(/[^\w\s]/g, "\\$&")}`;
    return this.driver.executeScript(findInPage, SELECTORS[role], pattern, within);
  }

  find(role, name, within) {
    return this.#use(role, name, within, () => {});
  }

  click(role, name, within) {
    return this.#use(role, name, within, async (element) => {
      await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest', inline: 'nearest' })", element);
      await element.click();
    });
  }

  /** Presses one button after another. */
  async press(...names) {
    for (const name of names) await this.click("button", name);
  }

  /** Picks a radio button by its label, which covers it. */
  choose(name) {
    return this.#use("field", name, undefined, (radio) => radio.findElement({ xpath: "ancestor::label" }).click());
  }

  fill(label, text) {
    return this.#use("field", label, undefined, async (field) => {
      await field.sendKeys(Key.chord(Key.CONTROL, "a"));
      await field.sendKeys(text);
    });
  }

  async submit(label, text) {
    const field = await this.fill(label, text);
    await field.sendKeys(Key.ENTER);
  }

  async closeDialog() {
    await this.press(/^Close$/);
    await waitFor("the dialog to close", async () => !(await this.hasDialog()));
  }

  hasDialog() {
    return this.driver.executeScript("return document.querySelector('dialog[open]') !== null");
  }

  /** The region with the question that is put to the table. Its name changes, so it is found by its label's id. */
  prompt() {
    return this.driver.findElement({ css: "section[aria-labelledby=ask]" });
  }

  text() {
    return this.driver.executeScript("return document.body.innerText");
  }

  sees(pattern, timeout) {
    return waitFor(pattern, async () => pattern.test(await this.text()), timeout);
  }

  /** Waits for the browser to write a file with this extension, and returns what is in it. */
  async savedFile(extension) {
    const { downloads } = this.browser;
    const content = await waitFor(`a saved ${extension} file`, () => {
      const name = readdirSync(downloads).find((file) => file.endsWith(extension));
      return name && readFileSync(path.join(downloads, name), "utf8");
    });
    // WebKit lists its downloads in a bar, which takes room from the page.
    await sleep(DOWNLOAD_BAR_MS);
    await this.resize(this.size);
    return content;
  }

  /** Saves a picture of the page, if DECKHAND_SCREENSHOTS is set. */
  async screenshot(name) {
    if (!process.env.DECKHAND_SCREENSHOTS) return;
    const file = `${this.screenshotPrefix}-${name}.png`;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, await this.browser.screenshot());
  }

  /** Takes a screenshot, and checks that the screen fits the window and would not make an iPhone zoom. */
  async checkLayout(name) {
    const layout = await this.driver.executeScript(measureInPage);
    await this.screenshot(name);
    assert.ok(layout.width <= this.size.width, `${name} is ${layout.width} pixels wide`);
    assert.ok(layout.dialogFits, `the dialog of ${name} is not inside the window`);
    if (this.size !== PHONE) return;
    const smallFields = layout.fields.filter(({ fontSize }) => fontSize < SMALLEST_FIELD_TEXT_PX);
    assert.deepEqual(smallFields, [], `${name} has fields that an iPhone would zoom in on`);
  }

  #use(role, name, within, action) {
    return waitFor(`the ${role} ${name}`, async () => {
      const [element] = await this.findAll(role, name, within);
      if (element) await action(element);
      return element;
    });
  }
}

function findInPage(selector, pattern, within) {
  const topDialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scope = within ?? topDialog ?? document;
  function nameOf(element) {
    const label = element.labels?.[0] ?? document.getElementById(element.getAttribute("aria-labelledby"));
    return element.getAttribute("aria-label") ?? (label ?? element).textContent.trim();
  }
  const shown = [...scope.querySelectorAll(selector)].filter((element) => element.getClientRects().length > 0);
  return shown.filter((element) => new RegExp(pattern).test(nameOf(element)));
}

async function measureInPage() {
  await document.fonts.ready;
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 1000);
  await Promise.allSettled(ending.map(({ finished }) => finished));
  const dialog = document.querySelector("dialog[open]")?.getBoundingClientRect();
  const fields = document.querySelectorAll("select, textarea, input:not([type=radio], [type=checkbox], [type=file])");
  return {
    width: document.documentElement.scrollWidth,
    dialogFits: !dialog || (dialog.top >= 0 && Math.floor(dialog.bottom) <= innerHeight),
    fields: [...fields].map((field) => ({
      html: field.cloneNode().outerHTML,
      fontSize: Number.parseFloat(getComputedStyle(field).fontSize),
    })),
  };
}
