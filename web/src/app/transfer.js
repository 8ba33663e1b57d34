// Records in and out: the clipboard, files and the share sheet.

import { reasonOf, report } from "./events.js";
import { isEditing } from "./text-field.js";

/** The most bytes that a record may have. One more lets the app refuse a longer one. */
const RECORD_LIMIT = 1_000_000;

/** @param {unknown} error */
const failed = (error) => report("transfer-failed", reasonOf(error));

/**
 * Reads UTF-8, or UTF-16 after a byte order mark, as `src/decode.rs` does elsewhere.
 * @param {Blob} source
 */
async function readRecord(source, limit = RECORD_LIMIT) {
  if (source.size > limit) {
    // The app refuses it by its length, and looks only at its start to say what it is.
    const bytes = new Uint8Array(limit + 1);
    bytes.set(new Uint8Array(await source.slice(0, 64).arrayBuffer()));
    return report("record", bytes);
  }
  const reader = new FileReader();
  reader.onload = () => report("record", String(reader.result));
  reader.onerror = () => failed(reader.error);
  reader.readAsText(source, "utf-8");
}

/** @param {string} text */
const pasted = (text) => report("record", text.slice(0, RECORD_LIMIT + 1));

/** The old way to copy, which also works on plain HTTP. @param {string} text */
function copyByCommand(text) {
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply);
  return copied;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    if (!copyByCommand(text)) return failed(error);
  }
  report("copied");
}

export function paste() {
  if (navigator.clipboard?.readText) navigator.clipboard.readText().then(pasted, failed);
  else failed("Ctrl+V / ⌘V only: the browser keeps its clipboard from this page");
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers ask before they start to read it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  report("saved", name);
}

// The element is kept, since Safari ignores a chooser whose element was garbage collected.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

/** @param {number} limit In bytes. */
export function openFile(limit) {
  chooser.onchange = () => chooser.files?.[0] && readRecord(chooser.files[0], limit);
  chooser.value = "";
  chooser.click();
}

export const canShare = () => "share" in navigator;

/** @param {ShareData} content */
const offer = (content) =>
  navigator.share(content).catch((error) => error.name === "AbortError" || failed(error));

/** @param {string} text */
export const share = (text) => offer({ text });

/** Some browsers share only text. @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function sharePicture(name, bytes) {
  const files = [new File([bytes], name, { type: `image/${name.split(".").pop()}` })];
  if (navigator.canShare?.({ files })) offer({ files });
  else saveFile(name, bytes);
}

/** Opens what is pasted into the page or dropped on it. Replaces miniquad's own handlers. */
export function watchTransfers() {
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    event.stopImmediatePropagation();
    if (!isEditing()) receive(event, event.clipboardData);
  };
  addEventListener("paste", onPaste, { capture: true });
  window.ondrop = (event) => receive(event, event.dataTransfer);
}

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  event.preventDefault();
  if (data?.files[0]) readRecord(data.files[0]);
  else if (data) pasted(data.getData("text/plain"));
}
