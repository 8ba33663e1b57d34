// The service worker, which keeps this release for offline use and fetches the next.

import { report } from "./events.js";

/** The least time between two looks for a new release. */
const LOOK_AGAIN_MS = 3_600_000;

/** A browser looks only when a page loads, and a tab may stay open for days. @param {ServiceWorkerRegistration} registration */
function lookWhenShown(registration) {
  let lookedAt = Date.now();
  const look = () => {
    if (document.hidden || Math.abs(Date.now() - lookedAt) < LOOK_AGAIN_MS) return;
    lookedAt = Date.now();
    // Without a connection this fails, and is tried again when the tab is next shown.
    registration.update().catch(() => (lookedAt = 0));
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
}

/** @param {string} release */
export async function keepOffline(release) {
  try {
    const { serviceWorker } = navigator;
    // The worker answers with its own release, which is the one that a reload would start.
    const ask = () => serviceWorker.controller?.postMessage(release);
    serviceWorker.onmessage = ({ data }) => {
      // It also passes on the tap on a notification.
      if (typeof data === "object") report("link", data.link);
      else if (data !== release) report("update-ready");
    };
    serviceWorker.oncontrollerchange = ask;
    ask();
    lookWhenShown(await serviceWorker.register("sw.js"));
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The game then needs the network.
  }
}

/** The app saves every change at once, so nothing is lost. */
export const startUpdate = () => location.reload();
