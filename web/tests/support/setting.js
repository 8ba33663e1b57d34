// Gives each test its own host and browser profile, and fails it on any console error.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launchShell } from "./chromium.js";
import { Host } from "./host.js";
import { paintOnDemand } from "./in-page.js";
import { Player } from "./player.js";

let browser;
after(async () => (await browser)?.close());

/** Lists what no visit may cause: errors, and requests to other hosts. */
export function watchForFaults(context, host, faults = []) {
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("weberror", (event) => faults.push(String(event.error())));
  context.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  context.on("request", (request) => {
    const isOwn = [host.url, `blob:${new URL(host.url).origin}/`].some((own) =>
      request.url().startsWith(own),
    );
    if (!isOwn) faults.push(`asked for ${request.url()}`);
  });
  return faults;
}

/**
 * A test whose body gets the `host`, the browser's `context`, `open()` for a tab with the game, and
 * `openElsewhere(url)` for one on another device.
 * `options` are the context's, and also `by` (see `Player`), `expectedError`, a pattern, and
 * `keepsOffline`, without which there is no service worker to download the whole site. Without
 * `reviewsUnasked` the browser saves data, so that no review changes a file behind a test's back.
 */
export function scenario(name, options, body) {
  const {
    by = options.hasTouch ? "touch" : "mouse",
    expectedError,
    keepsOffline,
    reviewsUnasked,
    ...device
  } = options;
  test(name, async () => {
    browser ??= launchShell();
    const host = await new Host().start();
    // Animations cost many frames, which software WebGL draws slowly.
    const defaults = { ...DESKTOP, locale: "en-GB", reducedMotion: "reduce" };
    const [contexts, faults] = [[], []];
    const newDevice = async () => {
      const context = await (await browser).newContext({ ...defaults, ...device });
      contexts.push(context);
      watchForFaults(context, host, faults);
      await context.addInitScript(paintOnDemand);
      if (!keepsOffline)
        await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      if (!reviewsUnasked)
        await context.addInitScript(() => {
          Object.defineProperty(navigator, "connection", { value: { saveData: true } });
        });
      return context;
    };
    const tabOn = async (context) => new Player(await context.newPage(), by, { skipsTime: true });
    const context = await newDevice();
    const newTab = () => tabOn(context);
    const open = async (url = host.url) => (await newTab()).visit(url);
    const openElsewhere = async (url) => (await tabOn(await newDevice())).visit(url);
    try {
      await body({ host, context, newTab, open, openElsewhere });
      assert.deepEqual(
        faults.filter((fault) => !expectedError?.test(fault)),
        [],
      );
    } catch (error) {
      for (const page of contexts.flatMap((each) => each.pages()))
        console.log(await page.locator("body").ariaSnapshot());
      console.log(faults);
      throw error;
    } finally {
      for (const each of contexts) await each.close();
      host.stop();
    }
  });
}
