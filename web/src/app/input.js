// The keyboard. miniquad hears keys only while the canvas has the focus, which belongs to the
// controls of `controls.js`.

import { frameNow } from "./frames.js";
import { noteGesture } from "./navigation.js";
import { isEditing } from "./text-field.js";

/** Keys with which the browser would scroll, search or move the focus. */
const APP_KEYS = /^(Tab|Enter|Backspace|Arrow.*|Page.*|Home|End|.)$/u;

/** What a layout with Latin letters puts on a key. */
const LATIN = /^[\p{ASCII}\p{Script=Latin}]$/u;

/**
 * A letter key goes by its letter, or Ctrl+Z would be Ctrl+Y on a German keyboard. In another
 * script it goes by its place, where such keyboards bear the Latin letter too.
 * @param {KeyboardEvent} event
 */
function keyCode({ key, code }) {
  if (/^[a-z]$/i.test(key)) return into_sapp_keycode(`Key${key.toUpperCase()}`) ?? 0;
  return code.startsWith("Key") && LATIN.test(key) ? 0 : (into_sapp_keycode(code) ?? 0);
}

/** The modifier keys as miniquad's flags. @param {KeyboardEvent} event */
const modifiers = ({ shiftKey, ctrlKey, altKey, metaKey }) =>
  Number(shiftKey) | (Number(ctrlKey) << 1) | (Number(altKey) << 2) | (Number(metaKey) << 3);

/**
 * Lets the app act inside the event, since browsers allow the clipboard, the file chooser and
 * the share sheet only in answer to a gesture.
 */
export function finishGesture() {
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
}
