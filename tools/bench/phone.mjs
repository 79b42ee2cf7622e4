// Times the page in Chromium on a poor connection, once, and prints the figures as a line of JSON.
import { inviteTo, makeTable } from "../../e2e/support/bestiary.mjs";
import { LAPTOP, launch, PHONE } from "../../e2e/support/browser.mjs";
import { Server } from "../../e2e/support/server.mjs";
import { SlowLink } from "../../e2e/support/slow-link.mjs";

const MOBILE = { kbits: 1600, roundTripMs: 150 };
const POOR = { kbits: 400, roundTripMs: 150 };
const CPU_SLOWDOWN = 4;
const TIMEOUT_MS = 120_000;
/** Longer than the server and the page each take to give up on a socket. */
const WATCH_MS = 35_000;
const MAX_OPENING_MOVES = 20;
const GOLD_BUTTON = ".actions .btn--primary:not([aria-disabled])";

const server = await Server.startShipped();
const browser = await launch();
const links = [];
try {
  const figures = { ...(await timeInvite()), ...(await timeTaps()), ...(await timeLargeLibrary()) };
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
  for (const link of links) link.close();
  await server.remove();
}

/** A page with an empty cache and a slow processor. */
async function openPage(device) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(TIMEOUT_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return { page, devtools };
}

async function openLink(speed) {
  const link = await SlowLink.start(server, speed);
  links.push(link);
  return link;
}

/** The time from the start of the navigation to the first frame in which an element is there. */
async function timeUntil(page, selector) {
  const time = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
  return time.jsonValue();
}

/** An invite needs no socket, so Chromium throttles it by itself. */
async function timeInvite() {
  const invite = await inviteTo(await makeTable(server), server, browser);
  const { page, devtools } = await openPage(PHONE);
  const bytesPerSecond = (MOBILE.kbits * 1000) / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: MOBILE.roundTripMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await page.goto(server.url + invite, { waitUntil: "commit" });
  const usable = await timeUntil(page, ".hero-picker .class input:checked");
  const bytes = await page.evaluate(
    (until) =>
      performance
        .getEntries()
        .filter(({ responseEnd }) => responseEnd <= until)
        .reduce((sum, { transferSize }) => sum + transferSize, 0),
    usable,
  );
  await page.close();
  return { invite_ms: usable, invite_kb: bytes / 1000 };
}

/** The time from the finger leaving an element to the end of the first frame in which an attribute of it has changed. */
async function timeTap(locator, attribute) {
  const element = await locator.elementHandle();
  const timing = await element.evaluateHandle((target, name) => {
    const shown = new Promise((resolve) => {
      let tapped;
      addEventListener("pointerup", ({ timeStamp }) => (tapped ??= timeStamp), { capture: true });
      const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tapped)));
      new MutationObserver(afterFrame).observe(target, { attributeFilter: [name] });
      setTimeout(() => resolve(undefined), 10_000);
    });
    return { shown };
  }, attribute);
  await element.tap();
  const time = await timing.evaluate(({ shown }) => shown);
  if (time === undefined) throw new Error(`A tap did not change ${attribute}.`);
  return time;
}

/** The time from a finger's touching an element, and staying on it, to the start of the element's animation. */
async function timePress(locator, devtools) {
  const { x, y, width, height } = await locator.boundingBox();
  const timing = await locator.evaluateHandle((target) => {
    const touched = new Promise((resolve) => addEventListener("pointerdown", resolve));
    const shown = touched.then(async ({ timeStamp }) => {
      const { startTime } = await target.getAnimations().at(-1).ready;
      return startTime - timeStamp;
    });
    return { shown };
  });
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const time = await timing.evaluate(({ shown }) => shown);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  return time;
}

async function timeTaps() {
  const { seat } = await makeTable(server, { mode: "sample" });
  const link = await openLink(MOBILE);
  const { page, devtools } = await openPage(PHONE);
  await page.goto(link.url + seat);
  const otherCard = page.locator('.hand [aria-pressed="false"]').first();
  // The fight may open with moves that take no card.
  for (let moves = 0; moves < MAX_OPENING_MOVES; moves++) {
    await page.locator(GOLD_BUTTON).waitFor();
    // A person looks at the table first, and its animations end.
    await page.waitForTimeout(2000);
    if (await otherCard.count()) break;
    await page.locator(GOLD_BUTTON).tap();
  }
  const card = await timeTap(otherCard, "aria-pressed");
  await page.waitForTimeout(1000);
  const press = await timePress(page.locator(".hand-card").first(), devtools);
  await page.waitForTimeout(1000);
  const gold = await timeTap(page.locator(GOLD_BUTTON), "data-working");
  await page.close();
  return { press_ms: press, card_ms: card, gold_ms: gold };
}

async function timeLargeLibrary() {
  const { seat } = await makeTable(server, { monsters: 2000 });
  const link = await openLink(POOR);
  const { page } = await openPage(LAPTOP);
  await page.goto(link.url + seat, { waitUntil: "commit" });
  const field = page.getByRole("textbox", { name: "Who, and how many" });
  await field.fill("beast 1999 of the fen");
  await field.press("Enter");
  await page.getByRole("toolbar", { name: "Foes" }).getByText("Beast 1999 of the Fen").first().waitFor();
  const added = await page.evaluate(() => performance.now());
  const { bytes } = link;
  await page.waitForTimeout(WATCH_MS);
  await page.close();
  return { add_ms: added, add_kb: bytes / 1000, reconnects: link.sockets - 1 };
}
