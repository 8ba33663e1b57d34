// Files in `localStorage`: those of earlier releases, and changes on their way to the database.
// Unlike the database it writes at once, so a tab that is closed just after a move still has it.

export const OLD_FILES = "merels/";
export const UNSAVED = "merels-unsaved/";

/** A frame with more changes than this is an import or a restore, which can be done again. */
const MOST_NOTED = 10;

/** @typedef {import("./database.js").Changes} Changes */

/** A blocked or full `localStorage` costs only this safeguard. @template T @param {() => T} action */
function ifPossible(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** An empty entry stands for a removed file. @param {string} prefix @returns {[string, string | null][]} */
export function entries(prefix) {
  const all = ifPossible(() => Object.entries(localStorage)) ?? [];
  const own = all.filter(([key]) => key.startsWith(prefix));
  return own.map(([key, text]) => [key.slice(prefix.length), text || null]);
}

/** Notes the files that are written, and says whether all found room. @param {string} prefix @param {Changes} changes */
export function noteWrites(prefix, changes) {
  return ifPossible(() => {
    if (changes.size > MOST_NOTED) return false;
    for (const [name, text] of changes)
      if (text !== null) localStorage.setItem(prefix + name, text);
    return true;
  });
}

/** Notes the changes of one frame. @param {Changes} changes */
export function note(changes) {
  ifPossible(() => {
    // An earlier entry must not outlive a later change that finds no room.
    for (const name of changes.keys()) localStorage.removeItem(UNSAVED + name);
    // A renamed game would be lost if only the removal of its old name were noted.
    if (!noteWrites(UNSAVED, changes)) return;
    for (const [name, text] of changes) if (text === null) localStorage.setItem(UNSAVED + name, "");
  });
}

/** Drops an entry, unless it has changed since. @param {string} prefix @param {string} name @param {string | null} text */
export function forget(prefix, name, text) {
  const key = prefix + name;
  ifPossible(() => localStorage.getItem(key) === (text ?? "") && localStorage.removeItem(key));
}
