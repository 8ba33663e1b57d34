// Downloads a file with progress, and gives up on one that has stopped coming.

/** How long a download may bring nothing. */
const STALL_MS = 12_000;

/** A failure that the app has its own words for. */
export class NetworkError extends Error {
  /** @param {"engine-offline" | "engine-stalled"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} onProgress Gets the number of bytes so far.
 * @param {RequestCache} [cache]
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(address, onProgress, cache) {
  const watchdog = new AbortController();
  const restart = () => setTimeout(() => watchdog.abort(), STALL_MS);
  /** @returns {never} */
  const lost = () => {
    throw new NetworkError(watchdog.signal.aborted ? "engine-stalled" : "engine-offline");
  };
  let timer = restart();
  try {
    const response = await fetch(address, { signal: watchdog.signal, cache }).catch(lost);
    if (!response.ok) throw new Error(`${address.split("/").pop()}: HTTP ${response.status}`);
    const reader = response.body?.getReader();
    const next = async () => (await reader?.read().catch(lost))?.value;
    const chunks = [];
    let bytes = 0;
    for (let chunk = await next(); chunk; chunk = await next()) {
      clearTimeout(timer);
      timer = restart();
      chunks.push(chunk);
      bytes += chunk.length;
      onProgress(bytes);
    }
    return await new Blob(chunks).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
