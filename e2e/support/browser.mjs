import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** How long a test waits for anything. It is generous, since a busy machine is no reason to fail. */
export const TIMEOUT_MS = 30_000;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--disable-audio-output"];
  // A service worker is fetched outside its page, where ignoreHTTPSErrors does not cover a self-signed certificate.
  args.push("--ignore-certificate-errors");
  // For tests that need the server to have a name which is not local.
  return chromium.launch({ executablePath, args: [...args, "--host-resolver-rules=MAP tunnel.test 127.0.0.1"] });
}
