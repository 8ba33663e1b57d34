// Keys and gestures. miniquad listens to the pointer itself, but hears keys only while the canvas
// has the focus, which belongs to the controls of `controls.js`.

import { frameNow } from "./frames.js";
import { noteGesture } from "./navigation.js";
import { isEditing } from "./text-editor.js";

/** Keys with which the browser would scroll, search or move the focus. */
const APP_KEYS = /^(Tab|Enter|Backspace|Arrow.*|Page.*|Home|End|.)$/u;

/** @param {KeyboardEvent} event */
function keyCode({ key, code }) {
  // By its letter rather than its place, or Ctrl+Z would be Ctrl+Y on a German keyboard.
  const name = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  return into_sapp_keycode(name) ?? 0;
}

/** miniquad's bits. @param {KeyboardEvent} event */
const modifiers = ({ shiftKey, ctrlKey, altKey, metaKey }) =>
  Number(shiftKey) | (Number(ctrlKey) << 1) | (Number(altKey) << 2) | (Number(metaKey) << 3);

/**
 * Lets the app act inside the event, since browsers allow the clipboard, the file chooser and
 * the share sheet only in answer to a gesture.
 */
function finishGesture() {
  noteGesture();
  frameNow();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (isEditing()) return;
  const command = event.ctrlKey || event.metaKey;
  const key = keyCode(event);
  // The paste event that follows brings the text without asking for permission.
  if (command && key === into_sapp_keycode("KeyV")) return;
  // Alt with an arrow is the browser's Back or Forward.
  if (event.altKey && !command) return;
  if (!command && APP_KEYS.test(event.key)) event.preventDefault();
  wasm_exports.key_down(key, modifiers(event), event.repeat);
  if (!command && [...event.key].length === 1) {
    wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  }
  finishGesture();
}

export function watchInput() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => wasm_exports.key_up(keyCode(event), modifiers(event)));
  canvas.addEventListener("mouseup", finishGesture);
  canvas.addEventListener("touchend", finishGesture);
  // So that a drag which ends outside the window still ends.
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });
  // `gesturestart` is Safari's pinch, which ignores `touch-action`.
  for (const type of ["contextmenu", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
}
