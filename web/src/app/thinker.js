// Runs the engine in a worker, which is downloaded only when it is first needed.

import { reasonOf, report } from "./events.js";

export class Thinker {
  #folder;
  /** Kept, so that a new worker starts at once. @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;
  /** The number of the only request that is still wanted. */
  #wanted = 0;

  /** @param {string} folder Where the engine's files are. */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {string} text */
  async think(text) {
    this.cancel();
    const number = this.#wanted;
    try {
      this.#module ??= this.#compile();
      const module = await this.#module;
      if (number !== this.#wanted) return;
      this.#worker ??= this.#startWorker();
      this.#busy = true;
      this.#worker.postMessage({ module, text });
    } catch (error) {
      // The next request tries again.
      this.#module = undefined;
      if (number === this.#wanted) this.#fail(reasonOf(error));
    }
  }

  /** A busy worker hears no messages, and memory cannot be shared on every host, so it is ended. */
  cancel() {
    this.#wanted += 1;
    if (this.#busy) this.#endWorker();
  }

  async #compile() {
    const response = await fetch(`${this.#folder}engine.wasm`);
    if (!response.ok) throw new Error(`engine.wasm: HTTP ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }

  #startWorker() {
    const worker = new Worker(`${this.#folder}engine.js`);
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      this.#busy = false;
      if ("answer" in data) report("answer", data.answer);
      else this.#fail(data.failure);
    };
    worker.onerror = (event) => {
      if (worker === this.#worker) this.#fail(event.message ?? "engine.js could not be loaded");
    };
    return worker;
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#endWorker();
    report("engine-failed", reason);
  }
}
