// Files in `localStorage`: those of earlier releases, and changes on their way to the database.
// Unlike the database it writes at once, so a tab that is closed just after a move still has it.

export const OLD_FILES = "merels/";
export const UNSAVED = "merels-unsaved/";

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

/** @param {string} name @param {string | null} text @param {boolean} isWanted */
export function note(name, text, isWanted) {
  ifPossible(() => {
    // An earlier entry must not outlive a later change that finds no room.
    localStorage.removeItem(UNSAVED + name);
    if (isWanted) localStorage.setItem(UNSAVED + name, text ?? "");
  });
}

/** Drops an entry, unless it has changed since. @param {string} prefix @param {string} name @param {string | null} text */
export function forget(prefix, name, text) {
  const key = prefix + name;
  ifPossible(() => localStorage.getItem(key) === (text ?? "") && localStorage.removeItem(key));
}
