// Fetches the encoder of PNG and GIF (`web/pictures`) when a picture is first made.

import { download } from "./download.js";
import { reasonOf, report } from "./events.js";
import { wake } from "./frames.js";
import { bytes, reply } from "./memory.js";

const RETRY_MS = 5000;

/** @type {{ memory: WebAssembly.Memory, add: (...values: number[]) => number } | undefined} */
let encoder;
let isLoading = false;
let hasFailed = false;
/** The address of the picture in the app's memory. */
let source = 0;

/** @param {number} start @param {number} length */
const view = (start, length) =>
  new Uint8Array(encoder?.memory.buffer ?? new ArrayBuffer(0), start, length);

/** @type {Record<string, (...values: number[]) => unknown>} */
const page = {
  take_pixels: (start) => view(start, bytes(source).length).set(bytes(source)),
  give_reply: (start, length) => reply(view(start, length).slice()),
};

/** @param {string} release */
async function load(release) {
  try {
    const wasm = await download(`late/${release}/pictures.wasm`, () => {});
    const { instance } = await WebAssembly.instantiate(wasm, { page });
    encoder = /** @type {typeof encoder} */ (/** @type {unknown} */ (instance.exports));
  } catch (error) {
    // The player is told once. It is tried again for as long as the app asks for it.
    if (!hasFailed) report("transfer-failed", reasonOf(error));
    hasFailed = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isLoading = false;
  wake();
}

/** @param {string} release */
export function hasPictureEncoder(release) {
  if (!encoder && !isLoading) {
    isLoading = true;
    load(release);
  }
  return encoder !== undefined;
}

/** @param {number} pixels @param {number[]} figures The width, height, index and count. */
export function encodePicture(pixels, ...figures) {
  source = pixels;
  return encoder?.add(...figures);
}
