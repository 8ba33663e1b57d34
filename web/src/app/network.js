// Fetches the network's client when a game or a seek first needs it.

import { download } from "./download.js";
import { reasonOf, report } from "./events.js";
import { frameNow } from "./frames.js";

const RETRY_MS = 5000;

/** @type {Promise<(request: string) => void> | undefined} */
let client;

/** @param {Uint8Array} text */
function hear(text) {
  report("network", text);
  // A hidden tab gets no frames, but the friend is waiting to hear that the turn arrived.
  if (document.hidden) queueMicrotask(frameNow);
}

/** @param {string} release @returns {Promise<(request: string) => void>} */
async function load(release) {
  for (;;) {
    try {
      const file = (/** @type {string} */ name) => download(`late/${release}/${name}`, () => {});
      const [script, wasm] = await Promise.all([file("net.js"), file("net.wasm")]);
      // The import uses a blob, since a browser never retries a module's address that has failed.
      const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      return await (await import(address)).startClient(wasm, hear);
    } catch (error) {
      report("network", JSON.stringify({ Failed: [reasonOf(error)] }));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Requests keep their order. @param {string} request @param {string} release */
export function askNetwork(request, release) {
  client ??= load(release);
  client.then((ask) => ask(request));
}

/** The relays that the page names, if any. `{host}` stands for the page's own. */
export function pageRelays() {
  const named = document.querySelector("meta[name=brokers]")?.getAttribute("content") ?? "";
  return named.replaceAll("{host}", location.hostname);
}
