// The storage functions that the app imports.

import { reasonOf } from "./events.js";
import * as files from "./files.js";
import { reply, setFlag, text } from "./memory.js";
import { claimSlots, placeOf } from "./slots.js";

/** This tab's slots, or why it has none. @type {number[] | string} */
let claim = [];

/** Runs before the app starts, which cannot wait for a lock. */
export async function openStorage() {
  claim = await claimSlots().catch(reasonOf);
}

/** Replies with the action's result or with why it failed. @param {() => unknown} action */
function attempt(action) {
  try {
    reply(String(action() ?? ""));
    return true;
  } catch (error) {
    reply(reasonOf(error));
    return false;
  }
}

/** @param {number} name */
const file = (name) => placeOf(text(name));

/** @type {import("./main.js").Imports} */
export const storageImports = {
  storage_read: (name, found) =>
    attempt(() => {
      const content = files.read(file(name));
      setFlag(found, content !== null);
      return content;
    }),
  storage_write: (name, content) => attempt(() => files.write(file(name), text(content))),
  storage_remove: (name) => attempt(() => files.remove(file(name))),
  storage_set_aside: (name) => attempt(() => files.setAside(file(name))),
  storage_slots() {
    reply(typeof claim === "string" ? claim : Uint8Array.from(claim));
    return typeof claim !== "string";
  },
};
