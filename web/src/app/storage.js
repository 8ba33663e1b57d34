// The storage functions that the app imports. All tabs share the files, and each has its own note.

import { reasonOf, report } from "./events.js";
import * as files from "./files.js";
import { reply, setFlag, text } from "./memory.js";

const NOTE_KEY = "merels/note";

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

/** @type {import("./main.js").Imports} */
export const storageImports = {
  storage_names: () => attempt(() => files.names().join("\n")),
  storage_read: (name, found) =>
    attempt(() => {
      const content = files.read(text(name));
      setFlag(found, content !== null);
      return content;
    }),
  storage_write: (name, content) => attempt(() => files.write(text(name), text(content))),
  storage_remove: (name) => attempt(() => files.remove(text(name))),
  storage_set_aside: (name) => attempt(() => files.setAside(text(name))),
  tab_note() {
    let found = false;
    const read = () => {
      const note = sessionStorage.getItem(NOTE_KEY);
      found = note !== null;
      return note;
    };
    return attempt(read) && found;
  },
  set_tab_note: (note) => attempt(() => sessionStorage.setItem(NOTE_KEY, text(note))),
};

/** The browser sends this event only to the other tabs. A hidden one catches up when it shows. */
export function watchStorage() {
  addEventListener("storage", () => document.hidden || report("files-changed"));
}
