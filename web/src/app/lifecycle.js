// Handles a hidden tab and a lost WebGL context, and keeps the screen awake.

import { report } from "./events.js";
import { save } from "./files.js";
import { frameNow, stopFrames } from "./frames.js";

/** How long to wait for a lost WebGL context before asking for a new one by reloading. */
const RESTORE_WAIT_MS = 3000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  if (wanted) {
    // A browser may refuse a lock, or take it back. It is asked again after the next touch or key.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

async function renewWakeLock() {
  const asked = wakeLock;
  const isLost = asked && (await asked)?.released !== false;
  if (!isLost || asked !== wakeLock) return;
  wakeLock = undefined;
  keepScreenOn(true);
}

/** A hidden tab gets no frames and may never return, so the app pauses and saves at once. */
function hide() {
  report("hidden", Date.now());
  frameNow();
  save();
  keepScreenOn(false);
}

/** miniquad cannot rebuild its textures and shaders, but the saved game survives a reload. */
function recoverContext(/** @type {Event} */ event) {
  event.preventDefault();
  hide();
  stopFrames();
  const reload = () => document.hidden || location.reload();
  canvas.addEventListener("webglcontextrestored", reload);
  document.addEventListener("visibilitychange", reload);
  setTimeout(reload, RESTORE_WAIT_MS);
}

export function watchLifecycle() {
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : report("shown")));
  if (document.hidden) report("hidden", Date.now());
  canvas.addEventListener("webglcontextlost", recoverContext);
  // A window that stays in sight, but has lost the focus, pauses too.
  addEventListener("blur", hide);
  for (const kind of ["pointerup", "keydown"]) addEventListener(kind, renewWakeLock, true);
  addEventListener("focus", () => report("shown"));
}
