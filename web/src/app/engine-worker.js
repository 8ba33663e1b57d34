// Runs the engine in a worker, whose files are downloaded only when they are first needed.

import { download, NetworkError } from "./download.js";
import { reasonOf, report } from "./events.js";

/** A download that takes less time than this shows no progress. */
const QUIET_MS = 400;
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
  /** How far each file has come, in percent. @type {Map<string, number>} */
  #percent = new Map();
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
    try {
      const wasm = WebAssembly.validate(VECTOR_PROBE) ? "engine.wasm" : "engine-plain.wasm";
      const script = this.#file("engine.js");
      script.catch(() => {});
      this.#module ??= await WebAssembly.compile(await this.#awaited(wasm, isWanted));
      const source = new Blob([await script], { type: "text/javascript" });
      if (!isWanted()) return;
      this.#worker ??= startWorker(source);
      let reply = await this.#send({ module: this.#module, text });
      if (reply.needs) {
        const solution = await this.#awaited(reply.needs, isWanted);
        if (!isWanted()) return;
        reply = await this.#send({ module: this.#module, text, solution });
      }
      if (reply.failure !== undefined) throw new Error(reply.failure);
      report("answer", reply.answer);
    } catch (error) {
      if (isWanted()) this.#fail(error);
    }
  }

  /** Ends the worker, since a busy one reads no messages and not every host can share memory. */
  cancel() {
    this.#wanted += 1;
    if (this.#busy) this.#endWorker();
  }

  /** One download serves every request, until it fails. @param {string} name */
  #file(name) {
    const { id, lateBytes } = this.#release;
    const note = (/** @type {number} */ bytes) =>
      this.#percent.set(name, Math.min(9, Math.floor((10 * bytes) / lateBytes[name])) * 10);
    let file = this.#files.get(name);
    if (!file) {
      note(0);
      file = download(`late/${id}/${name}`, note);
      file.catch(() => this.#files.delete(name));
      this.#files.set(name, file);
    }
    return file;
  }

  /** The file, with reports of its progress. @param {string} name @param {() => boolean} isWanted */
  async #awaited(name, isWanted) {
    const tell = () => isWanted() && report("engine-loading", this.#percent.get(name));
    const timer = setInterval(tell, QUIET_MS);
    const bytes = await this.#file(name).finally(() => clearInterval(timer));
    if (isWanted()) report("engine-loading", 100);
    return bytes;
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
    // The failure may have come from a damaged download.
    this.#files.clear();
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
