// Starts each browser through its WebDriver program, with a temporary home folder that receives its downloads.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const LOOPBACK = "127.0.0.1";

/** WebKitGTK's MiniBrowser, which has Safari's engine. */
const webkit = {
  program: "WebKitWebDriver",
  flags: [],
  needsDisplay: true,

  prepare(home) {
    // With its usual padding, the browser's toolbar keeps the window wider than a phone.
    const settings = path.join(home, ".config", "gtk-3.0");
    mkdirSync(settings, { recursive: true });
    writeFileSync(path.join(settings, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
    return { browserName: "MiniBrowser" };
  },

  async resize(driver, { width, height }) {
    const window = driver.manage().window();
    const outer = await window.getRect();
    const toolbarHeight = outer.height - (await driver.executeScript("return innerHeight"));
    await window.setRect({ width, height: height + toolbarHeight });
  },

  /** The driver never answers when a picture is large, so ImageMagick's `import` reads the virtual screen instead. */
  async screenshot(driver, display) {
    const crop = await driver.executeScript(() => `${innerWidth}x${innerHeight}+0+${outerHeight - innerHeight}`);
    const flags = ["-silent", "-window", "root", "-crop", crop, "+repage", "png:-"];
    return execFileSync("import", flags, { env: { ...process.env, DISPLAY: display.name }, maxBuffer: 1 << 25 });
  },
};

const firefox = {
  program: "geckodriver",
  // By default every Firefox wants the same port for its WebSocket.
  flags: ["--websocket-port=0"],

  prepare(home) {
    const prefs = { "browser.download.folderList": 2, "browser.download.dir": home };
    return { browserName: "firefox", webSocketUrl: true, "moz:firefoxOptions": { args: ["-headless"], prefs } };
  },

  /** The window cannot be as narrow as a phone, but the page inside it can. */
  async resize(driver, viewport) {
    const bidi = await driver.getBidi();
    const context = await driver.getWindowHandle();
    await bidi.send({ method: "browsingContext.setViewport", params: { context, viewport } });
  },

  async screenshot(driver) {
    return Buffer.from(await driver.takeScreenshot(), "base64");
  },
};

export const ENGINES = { WebKit: webkit, Firefox: firefox };

/** Starts a virtual screen. Each window gets its own, so that none covers another or takes its focus. */
async function startDisplay() {
  const flags = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const xvfb = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.stdout, "data");
  return { name: `:${Number(number)}`, stop: () => xvfb.kill() };
}

/** Starts a browser that has never seen the site, and removes it when the test `t` ends. */
export async function launch(t, engine) {
  const home = mkdtempSync(path.join(tmpdir(), "deckhand-browser-"));
  const port = await findFreePort(LOOPBACK);
  const display = engine.needsDisplay ? await startDisplay() : undefined;
  const env = {
    ...process.env,
    DISPLAY: display?.name ?? "",
    HOME: home,
    XDG_CONFIG_HOME: path.join(home, ".config"),
    // Without a graphics card, WebKit draws much faster this way.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const args = [`--port=${port}`, ...engine.flags];
  const service = new DriverService(engine.program, { hostname: LOOPBACK, port, args, env });
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => t.diagnostic("The browser had stopped already."));
    await service.kill();
    display?.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  // After a click that changes only the address's fragment, WebKit's driver may wait for a load that never comes.
  const capabilities = { ...engine.prepare(home), pageLoadStrategy: "none" };
  const builder = new Builder().disableEnvironmentOverrides().withCapabilities(capabilities);
  driver = await builder.usingServer(await service.start()).build();
  return {
    driver,
    downloads: home,
    resize: (size) => engine.resize(driver, size),
    screenshot: () => engine.screenshot(driver, display),
  };
}
