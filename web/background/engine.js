// The engine's worker: runs the module built from `web/worker`, one request at a time.
//
// A search finds out only as it goes which tables and networks it needs, and it cannot wait for a
// download. So a missing file ends the instance, and a new one starts again once the file is here.

/** @type {WebAssembly.Instance | undefined} */
let instance;
/** @type {WebAssembly.Memory} */
let memory;
let input = new Uint8Array();
let started = 0;
/** @type {Map<string, ArrayBuffer>} */
const files = new Map();
let hasReadCaches = false;

class MissingFile extends Error {}

/** @param {number} start @param {number} length */
const textAt = (start, length) =>
  new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));

const worker = {
  elapsed_ms: () => performance.now() - started,
  /** @param {number} destination */
  take_input: (destination) => new Uint8Array(memory.buffer).set(input, destination),
  /** @param {number} start @param {number} length */
  give_answer: (start, length) => postMessage({ answer: textAt(start, length) }),
  /** @param {number} start @param {number} nameLength @param {number} to @param {number} length */
  take_file(start, nameLength, to, length) {
    const name = textAt(start, nameLength);
    const file = files.get(name);
    if (!file) throw new MissingFile(name);
    if (file.byteLength !== length) throw new Error(`${name} is not ${length} bytes long`);
    new Uint8Array(memory.buffer).set(new Uint8Array(file), to);
  },
};

/**
 * Takes all that the service worker has kept of `folder`, which saves starting again for each file.
 * @param {string} folder
 */
async function readCaches(folder) {
  hasReadCaches = true;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const kept = (await cache.keys()).filter(({ url }) => url.startsWith(folder));
    const read = async (/** @type {Request} */ request) => {
      const bytes = await (await cache.match(request))?.arrayBuffer();
      if (bytes) files.set(request.url.slice(folder.length), bytes);
    };
    await Promise.all(kept.map(read));
  }
}

/**
 * @typedef {{module: WebAssembly.Module, text: string, folder: string}} Job
 * @param {Job} job
 */
async function run(job) {
  try {
    instance ??= await WebAssembly.instantiate(job.module, { worker });
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    input = new TextEncoder().encode(job.text);
    started = performance.now();
    /** @type {(length: number) => void} */ (instance.exports.answer)(input.length);
  } catch (error) {
    instance = undefined;
    if (!(error instanceof MissingFile)) return postMessage({ failure: String(error) });
    // Plain HTTP and blocked storage have no caches.
    if (!hasReadCaches) await readCaches(job.folder).catch(() => {});
    if (files.has(error.message)) await run(job);
    else postMessage({ needs: error.message });
  }
}

/** @param {MessageEvent<Job & {files: [string, ArrayBuffer][]}>} message */
function answer({ data }) {
  for (const [name, bytes] of data.files) files.set(name, bytes);
  run(data);
}

addEventListener("message", answer);
