// Fetches the puzzles, which the first move does not need.

import { download } from "./download.js";
import { report } from "./events.js";

const NAME = "puzzles.txt";
const RETRY_MS = 3000;

/** @param {import("../boot.js").Release} release */
export async function loadPuzzles(release) {
  const file = await download(`late/${release.id}/${NAME}`, () => {}).catch(() => undefined);
  // Some networks answer every request with a page of their own.
  if (file?.byteLength === release.lateBytes[NAME]) report("puzzles", new Uint8Array(file));
  else setTimeout(loadPuzzles, RETRY_MS, release);
}
