// The engine's worker: runs the module built from `web/worker`, one request at a time.

/** @type {Promise<WebAssembly.Instance> | undefined} */
let instance;
/** @type {WebAssembly.Memory} */
let memory;
let request = new Uint8Array();
let started = 0;

const worker = {
  elapsed_ms: () => performance.now() - started,
  /** @param {number} destination */
  take_request: (destination) => new Uint8Array(memory.buffer).set(request, destination),
  /** @param {number} start @param {number} length */
  give_answer(start, length) {
    postMessage({ answer: new TextDecoder().decode(new Uint8Array(memory.buffer, start, length)) });
  },
};

/** @param {MessageEvent<{module: WebAssembly.Module, text: string}>} message */
async function answer({ data }) {
  try {
    instance ??= WebAssembly.instantiate(data.module, { worker });
    const { exports } = await instance;
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    request = new TextEncoder().encode(data.text);
    started = performance.now();
    /** @type {(length: number) => void} */ (exports.answer)(request.length);
  } catch (error) {
    postMessage({ failure: String(error) });
  }
}

addEventListener("message", answer);
