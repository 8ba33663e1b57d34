// Fetches the shaper of joined scripts when a text first needs it, and calls it.

import { download } from "./download.js";
import { wake } from "./frames.js";
import { reply } from "./memory.js";

const RETRY_MS = 3000;

/** @type {{memory: WebAssembly.Memory, shape: (...values: number[]) => void} | undefined} */
let shaper;
/** @type {Promise<void> | undefined} */
let loading;
/** The font and the text. @type {Uint8Array[]} */
let input = [];

const memory = () => new Uint8Array(shaper?.memory.buffer ?? new ArrayBuffer(0));

/** @type {Record<string, (...values: number[]) => void>} */
const page = {
  take_input(font, text) {
    memory().set(input[0], font);
    memory().set(input[1], text);
  },
  give_glyphs: (start, length) => reply(memory().slice(start, start + length)),
};

/** @param {string} release */
async function load(release) {
  try {
    const wasm = await download(`late/${release}/shaper.wasm`, () => {});
    const { instance } = await WebAssembly.instantiate(wasm, { page });
    shaper = /** @type {typeof shaper} */ (instance.exports);
    wake();
  } catch {
    // The letters stand unjoined meanwhile.
    setTimeout(load, RETRY_MS, release);
  }
}

/** @param {string} release */
export function loadShaper(release) {
  loading ??= load(release);
}

/** Returns once the first try at fetching it has ended, if there has been one. */
export const awaitShaper = () => loading;

/**
 * Whether it could. If so, the reply is the glyphs.
 * @param {string} release @param {Uint8Array[]} fontAndText @param {number[]} flags
 */
export function shape(release, fontAndText, flags) {
  loadShaper(release);
  input = fontAndText;
  shaper?.shape(...input.map((bytes) => bytes.length), ...flags);
  return shaper !== undefined;
}
