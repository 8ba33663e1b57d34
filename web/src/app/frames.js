// When the app draws. It runs no frame unless something asks for one.

let timer = 0;
/** A download may end before the app has started. */
let stopped = true;

/** Asks for a frame at the browser's next repaint. */
export function wake() {
  if (!stopped) importObject.env.sapp_schedule_update();
}

/** Runs a frame before returning. Never call it from inside one. */
export function frameNow() {
  if (!stopped) wasm_exports.frame();
}

/** @param {number} seconds Until the next frame; negative for no frame. */
export function rest(seconds) {
  clearTimeout(timer);
  if (seconds === 0) wake();
  // A longer wait would overflow the timer, which then fires at once.
  else if (seconds > 0) timer = setTimeout(wake, Math.ceil(Math.min(seconds, 86_400) * 1000));
}

export function startFrames() {
  stopped = false;
}

export function stopFrames() {
  stopped = true;
}
