// Runs the engine in a worker, whose files are downloaded only when they are first needed.

import { download, NetworkError } from "./download.js";
import { reasonOf, report } from "./events.js";

/** A download that takes less time than this shows no progress. */
const QUIET_MS = 400;
/** A search asks for its tables and networks one by one. Together they are seldom more than this. */
const USUAL_DATA_BYTES = 4_000_000;
/** The smallest module that has a vector instruction. */
const VECTOR_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
]);

export class EngineWorker {
  #release;
  /** With these, a new worker starts at once. @type {Map<string, Promise<ArrayBuffer>>} */
  #files = new Map();
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;
  /** @type {RequestCache} */
  #cache = "default";
  /** How many bytes of each file have come. @type {Map<string, number>} */
  #bytes = new Map();
  /** The tables and networks so far, for a new worker. @type {Map<string, ArrayBuffer>} */
  #data = new Map();
  /** The number of the only request that is still wanted. */
  #wanted = 0;

  /** @param {import("../boot.js").Release} release */
  constructor(release) {
    this.#release = release;
  }

  /** @param {string} text */
  async ask(text) {
    this.cancel();
    const number = this.#wanted;
    const isWanted = () => number === this.#wanted;
    const { id, lateBytes } = this.#release;
    /** What is being waited for, as a share of the whole. @type {(() => number) | undefined} */
    let share;
    const tell = () => {
      if (!isWanted()) clearInterval(timer);
      else if (share) report("engine-loading", Math.min(9, Math.floor(10 * share())) * 10);
    };
    const timer = setInterval(tell, QUIET_MS);
    try {
      const wasm = WebAssembly.validate(VECTOR_PROBE) ? "engine.wasm" : "engine-plain.wasm";
      const script = this.#file("engine.js");
      script.catch(() => {});
      share = () => (this.#bytes.get(wasm) ?? 0) / lateBytes[wasm];
      this.#module ??= await WebAssembly.compile(await this.#file(wasm));
      const source = new Blob([await script], { type: "text/javascript" });
      if (!isWanted()) return;
      share = undefined;
      report("engine-loading", 100);
      const folder = new URL(`late/${id}/engine/`, document.baseURI).href;
      const job = { module: this.#module, text, folder };
      const files = this.#worker ? [] : [...this.#data];
      this.#worker ??= startWorker(source);
      let reply = await this.#send({ ...job, files });
      for (let earlier = 0; reply.needs; ) {
        const [name, path] = [reply.needs, `engine/${reply.needs}`];
        const before = earlier;
        share = () => (before + (this.#bytes.get(path) ?? 0)) / USUAL_DATA_BYTES;
        // A search goes through the placing phase's networks in order, so the next is fetched too.
        const next = path.replace(/-([0-7])\.net/, (_, part) => `-${Number(part) + 1}.net`);
        const coming = this.#file(path);
        this.#file(next).catch(() => {});
        const bytes = await coming;
        this.#data.set(name, bytes);
        if (!isWanted()) return;
        earlier += bytes.byteLength;
        share = undefined;
        report("engine-loading", 100);
        reply = await this.#send({ ...job, files: [[name, bytes]] });
      }
      if (reply.failure !== undefined) throw new Error(reply.failure);
      report("answer", reply.answer);
    } catch (error) {
      if (isWanted()) this.#fail(error);
    } finally {
      clearInterval(timer);
    }
  }

  /** Ends the worker, since a busy one reads no messages and not every host can share memory. */
  cancel() {
    this.#wanted += 1;
    if (this.#busy) this.#endWorker();
  }

  /** One download serves every request, until it fails. @param {string} name */
  #file(name) {
    const note = (/** @type {number} */ bytes) => this.#bytes.set(name, bytes);
    let file = this.#files.get(name);
    if (!file) {
      note(0);
      file = download(`late/${this.#release.id}/${name}`, note, this.#cache);
      file.catch(() => this.#files.delete(name));
      this.#files.set(name, file);
    }
    return file;
  }

  /**
   * Never settles if the worker is ended meanwhile.
   * @param {object} message
   * @returns {Promise<{answer?: string, needs?: string, failure?: string}>}
   */
  #send(message) {
    const worker = /** @type {Worker} */ (this.#worker);
    this.#busy = true;
    return new Promise((resolve) => {
      const settle = (/** @type {object} */ reply) => {
        if (worker !== this.#worker) return;
        this.#busy = false;
        resolve(reply);
      };
      worker.onmessage = ({ data }) => settle(data);
      worker.onerror = ({ message }) => settle({ failure: message ?? "engine.js did not start" });
      worker.postMessage(message);
    });
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#endWorker();
    if (error instanceof NetworkError) return report(error.kind);
    // The failure may have come from a damaged download, which the browser may have kept.
    this.#cache = "reload";
    this.#files.clear();
    this.#data.clear();
    report("engine-failed", reasonOf(error));
  }
}

/**
 * Starts from a downloaded script, since the browser would wait for ever on one that stalls.
 * @param {Blob} source
 */
function startWorker(source) {
  const address = URL.createObjectURL(source);
  const worker = new Worker(address);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return worker;
}
