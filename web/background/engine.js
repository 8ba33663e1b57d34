// The engine's worker: runs the module built from `web/worker`, one request at a time.

/** @type {Promise<WebAssembly.Instance> | undefined} */
let instance;
/** @type {WebAssembly.Memory} */
let memory;
let input = new Uint8Array();
let started = 0;

/** @param {number} start @param {number} length */
const textAt = (start, length) =>
  new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));

const worker = {
  elapsed_ms: () => performance.now() - started,
  /** @param {number} destination */
  take_input: (destination) => new Uint8Array(memory.buffer).set(input, destination),
  /** @param {number} start @param {number} length */
  give_answer: (start, length) => postMessage({ answer: textAt(start, length) }),
  /** @param {number} start @param {number} length */
  fail: (start, length) => postMessage({ failure: textAt(start, length) }),
};

/** @param {WebAssembly.ExportValue} entry @param {Uint8Array<ArrayBuffer>} bytes */
function call(entry, bytes) {
  input = bytes;
  return /** @type {(length: number) => number} */ (entry)(bytes.length) !== 0;
}

/**
 * Easy levels play without `solution.bin`. For other requests the page is asked to send it.
 * @param {MessageEvent<{module: WebAssembly.Module, text: string, solution?: ArrayBuffer}>} message
 */
async function answer({ data }) {
  try {
    instance ??= WebAssembly.instantiate(data.module, { worker });
    const { exports } = await instance;
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    if (data.solution && !call(exports.supply, new Uint8Array(data.solution))) return;
    started = performance.now();
    const answered = call(exports.answer, new TextEncoder().encode(data.text));
    if (!answered) postMessage({ needs: "solution.bin" });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
}

addEventListener("message", answer);
