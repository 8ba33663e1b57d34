// Fetches the texts of a language. Only English is part of the app.

import { download } from "./download.js";
import { wake } from "./frames.js";
import { reply } from "./memory.js";

const RETRY_MS = 3000;

/** By language. @type {Map<string, Uint8Array>} */
const texts = new Map();
/** The first try at fetching each. @type {Map<string, Promise<void>>} */
const loading = new Map();

/** @param {string} release @param {string} code */
async function load(release, code) {
  try {
    texts.set(code, new Uint8Array(await download(`late/${release}/words-${code}.txt`, () => {})));
    wake();
  } catch {
    // The app keeps the language that it has meanwhile.
    setTimeout(load, RETRY_MS, release, code);
  }
}

/** Returns once the first try has ended. @param {string} release @param {string} code */
export function loadWords(release, code) {
  if (!loading.has(code)) loading.set(code, load(release, code));
  return loading.get(code);
}

/** Whether they have come. If so, they are the reply. @param {string} release @param {string} code */
export function words(release, code) {
  loadWords(release, code);
  const found = texts.get(code);
  if (found) reply(found);
  return found !== undefined;
}
