// A line of text in the browser's own field, which brings up the system's keyboard.

import { report } from "./events.js";
import { frameNow } from "./frames.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("editor"));
const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const label = /** @type {HTMLElement} */ (dialog.querySelector("label"));
const [ok, cancel] = dialog.querySelectorAll("button");

export const isEditing = () => dialog.open;

/** @param {string[]} texts The title, what the field holds at first, OK and Cancel. */
export function editText(texts) {
  [label.textContent, field.value, ok.textContent, cancel.textContent] = texts;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  field.select();
}

export function watchEditor() {
  dialog.onclose = () => {
    if (dialog.returnValue === "ok") report("edited", field.value);
    else report("edit-cancelled");
    frameNow();
  };
  // The text is dropped, since the app leaves the screen that asked for it.
  addEventListener("popstate", () => dialog.close());
}
