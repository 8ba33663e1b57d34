// Fetches the texts of a language, and its font if it has one. Only English is part of the app.

import { download } from "./download.js";
import { report } from "./events.js";
import { wake } from "./frames.js";
import { addFont } from "./lettering.js";
import { reply } from "./memory.js";

/** @typedef {import("../boot.js").Release} Release */

const RETRY_MS = 3000;

/** By language. @type {Map<string, Uint8Array>} */
const texts = new Map();
/** The first try at fetching each. @type {Map<string, Promise<void>>} */
const loading = new Map();

/** The fonts that have come or are on their way, by language. @type {Map<string, Promise<void>>} */
const fonts = new Map();

/** @param {Release} release @param {string} name */
const fetched = (release, name) => download(`late/${release.id}/${name}`, () => {});

/** @param {Release} release @param {string} code */
function loadFont(release, code) {
  const name = `font-${code}.woff2`;
  if (name in release.lateBytes && !fonts.has(code)) {
    const coming = fetched(release, name).then((bytes) => addFont(code, bytes));
    coming.then(
      () => report("fonts-loaded"),
      () => fonts.delete(code),
    );
    fonts.set(code, coming);
  }
  return fonts.get(code);
}

/** For a system that lacks some script, as in the list of languages. @param {Release} release */
export function loadAllFonts(release) {
  for (const code of ["ar", "fa", "hi", "ja", "ko", "ru", "zh"]) loadFont(release, code);
}

/** @param {Release} release @param {string} code */
async function load(release, code) {
  try {
    const [file] = await Promise.all([
      fetched(release, `words-${code}.txt`),
      loadFont(release, code),
    ]);
    texts.set(code, new Uint8Array(file));
    wake();
  } catch {
    // The app keeps the language that it has meanwhile.
    setTimeout(load, RETRY_MS, release, code);
  }
}

/** Returns once the first try has ended. @param {Release} release @param {string} code */
export function loadWords(release, code) {
  if (!loading.has(code)) loading.set(code, load(release, code));
  return loading.get(code);
}

/** Whether they have come. If so, they are the reply. @param {Release} release @param {string} code */
export function words(release, code) {
  loadWords(release, code);
  const found = texts.get(code);
  if (found) reply(found);
  return found !== undefined;
}
