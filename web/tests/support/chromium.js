// Starts the Chromium that is installed on this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { viewport: { width: 1100, height: 700 } };

/** With this flag, no mistake in a test can reach a public relay. */
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

const WHOLE_BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

function executable(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found)
    throw new Error("no Chromium: `apt-get install chromium`, or set CHROMIUM to its path");
  return found;
}

export const launchOptions = (...args) => ({
  executablePath: executable(WHOLE_BROWSERS),
  // Software WebGL, for machines with no GPU.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", LOOPBACK_ONLY, ...args],
});

export const launch = (...args) => chromium.launch(launchOptions(...args));

/** Prefers the build that has no windows of its own, in which a new tab costs far less. */
export const launchShell = () =>
  chromium.launch({
    ...launchOptions(),
    executablePath: executable(["chromium-headless-shell", ...WHOLE_BROWSERS]),
  });
