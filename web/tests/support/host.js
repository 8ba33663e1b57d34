// A plain static host for `dist/web`, under a sub-path, whose files a test can change or hold back.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../../dist/web", import.meta.url));
const SUB_PATH = "/games/morris/";
// Like some real hosts, it does not know `.wasm`.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** The built site's files by path. */
export function builtFiles() {
  const paths = readdirSync(DIST, { recursive: true });
  const files = paths.filter((path) => statSync(join(DIST, path)).isFile());
  return new Map(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(DIST, path))]));
}

export const RELEASE = readdirSync(join(DIST, "app"))[0];

/** The built site as if it were another release. */
export function filesOfRelease(id) {
  const renamed = (text) => text.replaceAll(RELEASE, id);
  const entries = [...builtFiles()].map(([path, content]) => [
    renamed(path),
    Buffer.from(renamed(content.toString("latin1")), "latin1"),
  ]);
  return new Map(entries);
}

export class Host {
  files = builtFiles();
  /** Paths that were asked for. */
  requests = [];
  /** By the end of a path, a promise that the second half of that file waits for. */
  delays = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Returns the address of a page on this host that is not the game. */
  addBlankPage() {
    this.files.set("blank.html", Buffer.from('<link rel="icon" href="icon.png">'));
    return `${this.url}blank.html`;
  }

  remove(ending) {
    this.files.delete([...this.files.keys()].find((path) => path.endsWith(ending)));
  }

  /** Stalls a file halfway, until the returned function is called. */
  stall(ending) {
    let release;
    this.delays.set(ending, new Promise((resolve) => (release = resolve)));
    return release;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.replace(SUB_PATH, "") || "index.html";
    this.requests.push(path);
    const content = this.files.get(path);
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Cache-Control": "max-age=600",
    });
    const half = content.length >> 1;
    response.write(content.subarray(0, half));
    await [...this.delays].find(([ending]) => path.endsWith(ending))?.[1];
    response.end(content.subarray(half));
  }
}
