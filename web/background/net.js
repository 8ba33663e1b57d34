// Gives the network's client (`web/net`) the browser's WebSockets, timers and random numbers.

const EVENTS = { request: 0, opened: 1, received: 2, closed: 3, tick: 4 };
const TICK_MS = 1000;

/**
 * @param {ArrayBuffer} wasm
 * @param {(report: Uint8Array) => void} onReport It must not make a request before it returns.
 * @returns {Promise<(request: string) => void>}
 */
export async function startClient(wasm, onReport) {
  /** @type {Map<number, WebSocket>} */
  const sockets = new Map();
  /** @type {Uint8Array} */
  let input = new Uint8Array();
  let timer = 0;

  /** @param {number} start @param {number} length */
  const view = (start, length) => new Uint8Array(memory.buffer, start, length);

  /** @param {number} start @param {number} length */
  const text = (start, length) => new TextDecoder().decode(view(start, length));

  /** @param {number} kind @param {number} [socket] @param {Uint8Array} [bytes] */
  function handle(kind, socket = 0, bytes = new Uint8Array()) {
    input = bytes;
    clearTimeout(timer);
    const [steady, wall] = [performance.now() / 1000, Date.now() / 1000];
    const isBusy = client.handle(kind, socket, bytes.length, steady, wall);
    if (isBusy) timer = setTimeout(handle, TICK_MS, EVENTS.tick);
  }

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const page = {
    random: (start, length) => crypto.getRandomValues(view(start, length)),
    take_input: (start) => view(start, input.length).set(input),
    report: (start, length) => onReport(view(start, length).slice()),
    send(id, start, length) {
      const socket = sockets.get(id);
      if (socket?.readyState === WebSocket.OPEN) socket.send(text(start, length));
    },
    close(id) {
      sockets.get(id)?.close();
      sockets.delete(id);
    },
    open(id, start, length) {
      try {
        const socket = new WebSocket(text(start, length));
        socket.onopen = () => handle(EVENTS.opened, id);
        socket.onclose = () => handle(EVENTS.closed, id);
        socket.onmessage = ({ data }) => {
          if (typeof data === "string") handle(EVENTS.received, id, new TextEncoder().encode(data));
        };
        sockets.set(id, socket);
      } catch {
        // A secure page may not open a plain socket.
        setTimeout(handle, 0, EVENTS.closed, id);
      }
    },
  };
  const { exports } = (await WebAssembly.instantiate(wasm, { page })).instance;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const client = /** @type {{handle: (...values: number[]) => number}} */ (exports);
  return (request) => handle(EVENTS.request, 0, new TextEncoder().encode(request));
}
