// Passing values to and from the app's memory, as `src/platform/web/page.rs` describes.

const decoder = new TextDecoder();
/** @type {Uint8Array} */
let pending = new Uint8Array();

/** @param {number} address Of a `Text`. */
export function bytes(address) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, address, 2);
  return new Uint8Array(wasm_memory.buffer, start, length);
}

/** @param {number} address Of a `Text`. */
export const text = (address) => decoder.decode(bytes(address));

/** @param {number} address @param {number} count */
export const floats = (address, count) => new Float32Array(wasm_memory.buffer, address, count);

/** @param {number} address @param {boolean} value */
export function setFlag(address, value) {
  new Uint8Array(wasm_memory.buffer)[address] = Number(value);
}

/** Leaves a result for the app to fetch. @param {string | Uint8Array} result */
export function reply(result) {
  pending = typeof result === "string" ? new TextEncoder().encode(result) : result;
}

export const replyLength = () => pending.length;

/** @param {number} destination */
export function takeReply(destination) {
  new Uint8Array(wasm_memory.buffer).set(pending, destination);
  pending = new Uint8Array();
}
