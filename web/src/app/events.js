// What the page has to tell the app, which `src/platform/web/events.rs` reads in its next frame.

import { wake } from "./frames.js";

/**
 * @typedef {"hidden" | "shown" | "back" | "preferences" | "record" | "link" | "answer"
 *   | "engine-loading" | "engine-offline" | "engine-stalled" | "engine-failed" | "files-changed"
 *   | "edited" | "edit-ended" | "fonts-loaded" | "copied" | "saved" | "transfer-failed" | "network"
 *   | "activate" | "focus" | "update-ready" | "storage-limits" | "files-loaded" | "puzzles"} Kind
 */

/** @type {Uint8Array[]} */
const queue = [];

/** @param {Kind} kind @param {string | number | Uint8Array} [content] */
export function report(kind, content = "") {
  const encoder = new TextEncoder();
  const head = encoder.encode(`${kind}\n`);
  const body = content instanceof Uint8Array ? content : encoder.encode(String(content));
  const message = new Uint8Array(head.length + body.length);
  message.set(head);
  message.set(body, head.length);
  queue.push(message);
  wake();
}

export const nextEvent = () => queue.shift();

/** The browser's words for a failure. @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
