// The storage functions that the app imports. All tabs share the files, and each has its own note.

import { reasonOf } from "./events.js";
import * as files from "./files.js";
import { reply, text } from "./memory.js";

const NOTE_KEY = "merels/note";

/** Replies with `content`, and says whether there is any. @param {string | null | undefined} content */
function replyIfAny(content) {
  reply(content ?? "");
  return typeof content === "string";
}

/** @template T @param {(storage: Storage) => T} action */
function withTabStorage(action) {
  try {
    return action(sessionStorage);
  } catch {
    // Where it is blocked, a reload returns to the latest game of any tab.
    return undefined;
  }
}

/** @type {import("./main.js").Imports} */
export const storageImports = {
  storage_names: () => reply(files.names().join("\n")),
  storage_names_revision: files.revisionOfNames,
  storage_prefetch: (name) => files.prefetch(text(name)),
  storage_read: (name) => replyIfAny(files.read(text(name))),
  storage_read_error(name) {
    const error = files.readError(text(name));
    return error !== undefined && replyIfAny(reasonOf(error));
  },
  storage_write: (name, content) => files.change(text(name), text(content)),
  storage_remove: (name) => files.change(text(name), null),
  storage_discard: (name) => files.discard(text(name)),
  storage_set_aside: (name) => reply(files.setAside(text(name))),
  storage_is_busy: files.isBusy,
  storage_is_stored: (name) => files.isStored(text(name)),
  storage_error() {
    const error = files.takeError();
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return error !== undefined && replyIfAny(isFull ? "" : reasonOf(error) || "IndexedDB");
  },
  tab_note: () => replyIfAny(withTabStorage((storage) => storage.getItem(NOTE_KEY))),
  set_tab_note: (note) => withTabStorage((storage) => storage.setItem(NOTE_KEY, text(note))),
};
