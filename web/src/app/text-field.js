// The browser's own text field, laid over the app's while it is typed in, for the system's keyboard.

import { report } from "./events.js";
import { frameNow } from "./frames.js";

const fields = /** @type {NodeListOf<HTMLInputElement | HTMLTextAreaElement>} */ (
  document.querySelectorAll(".field")
);
/** @type {HTMLInputElement | HTMLTextAreaElement | undefined} */
let shown;
let shownVersion = 0;

export const isEditing = () => shown !== undefined;

/**
 * @param {number} version The text is taken only when this changes.
 * @param {string} label @param {string} text @param {boolean} isMultiline
 * @param {number[]} lengths Left, top, width, height and the size of the text, in physical pixels.
 */
export function showField(version, label, text, isMultiline, lengths) {
  const field = fields[Number(isMultiline)];
  const [left, top, width, height, fontSize] = lengths.map((it) => `${it / devicePixelRatio}px`);
  Object.assign(field.style, { left, top, width, height, fontSize });
  if (field === shown && version === shownVersion) return;
  if (field !== shown) hideField();
  [shown, shownVersion] = [field, version];
  field.setAttribute("aria-label", label);
  Object.assign(field, { value: text, hidden: false });
  field.focus();
}

export function hideField() {
  const field = shown;
  shown = undefined;
  if (field) field.hidden = true;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const leaves =
    ["Escape", "Tab"].includes(event.key) || (event.key === "Enter" && shown === fields[0]);
  if (!leaves || event.isComposing) return;
  event.preventDefault();
  // The app's own listener must not take the same key for Back or for a press.
  event.stopPropagation();
  report("edit-ended");
  frameNow();
}

export function watchFields() {
  for (const field of fields) {
    field.oninput = () => {
      report("edited", field.value);
      frameNow();
    };
    field.onkeydown = keyDown;
    // A phone's keyboard has been put away. A change of window leaves the field as it is.
    field.onblur = () => field === shown && document.hasFocus() && report("edit-ended");
  }
}
