// The app's files. It reads and writes a copy in memory at once, and the database follows.

import * as database from "./database.js";
import { report } from "./events.js";
import { wake } from "./frames.js";
import * as journal from "./journal.js";

/** A frame with more changes than this is an import or a restore, which can be done again. */
const MOST_JOURNALLED = 10;

/** A text is `undefined` until it has been fetched from the archive. @type {Map<string, string | undefined>} */
let files = new Map();
/** @type {database.Changes} */
const unsaved = new Map();
/** The files of an earlier release, each under the name that it is to be saved as. @type {Map<string, [string, string]>} */
const oldFiles = new Map();
/** The changes of the current frame. @type {database.Changes} */
const fresh = new Map();
/** @type {Set<string>} */
const wanted = new Set();
const otherTabs = new BroadcastChannel("merels-files");

let isSaving = false;
/** @type {unknown} */
let error;

/** @param {Iterable<[string, string | null]>} changes */
function apply(changes) {
  for (const [name, text] of changes) {
    if (text === null) files.delete(name);
    else files.set(name, text);
  }
}

/** @param {database.Changes} changes */
function noteSaved(changes) {
  for (const [name, text] of changes) {
    if (unsaved.get(name) === text) unsaved.delete(name);
    journal.forget(journal.UNSAVED, name, text);
    const old = oldFiles.get(name);
    if (old) journal.forget(journal.OLD_FILES, ...old);
    oldFiles.delete(name);
  }
}

/** Saves all that is unsaved. What fails is tried again with the next change. */
export async function save() {
  if (isSaving || unsaved.size === 0) return;
  isSaving = true;
  try {
    while (unsaved.size > 0) noteSaved(await database.commit(() => new Map(unsaved)));
  } catch (failure) {
    error = failure;
    wake();
  }
  isSaving = false;
}

/** An old file leaves `localStorage` only once it is in the database, so this can be cut short. */
function takeOldFiles() {
  for (const [name, text] of journal.entries(journal.OLD_FILES)) {
    if (text === null) continue;
    // A tab of the earlier release has gone on after the move. The app merges such a file.
    const isLate = files.has(name) && (files.get(name) ?? text) !== text;
    oldFiles.set(isLate ? `incoming-${name}` : name, [name, text]);
  }
  for (const [name, [, text]] of oldFiles) unsaved.set(name, text);
}

async function load() {
  // Read after the database, an entry could be missed in both places while another tab saves it.
  const journalled = journal.entries(journal.UNSAVED);
  try {
    files = await database.readAll();
  } catch (failure) {
    error = failure;
  }
  takeOldFiles();
  for (const [name, text] of journalled) unsaved.set(name, text);
  apply(unsaved);
}

export async function openFiles() {
  const loading = load();
  otherTabs.onmessage = async (/** @type {MessageEvent<database.Changes>} */ { data }) => {
    await loading;
    for (const name of data.keys()) unsaved.delete(name);
    apply(data);
    // A hidden tab catches up when it is shown.
    if (!document.hidden) report("files-changed");
  };
  // A page in the back-forward cache has heard nothing from the other tabs.
  addEventListener("pageshow", (event) => event.persisted && load().then(() => report("files-changed")));
  await loading;
  const saving = save();
  // Old files may fill `localStorage`, where the journal needs room.
  if (oldFiles.size > 0) await saving;
}

/** @param {string} name @param {string | null} text `null` removes the file. */
export function change(name, text) {
  if (fresh.size === 0) {
    queueMicrotask(() => {
      otherTabs.postMessage(fresh);
      fresh.clear();
      save();
    });
  }
  fresh.set(name, text);
  unsaved.set(name, text);
  apply([[name, text]]);
  journal.note(name, text, fresh.size <= MOST_JOURNALLED);
}

/** Removes a file in a transaction of its own, which succeeds even if there is no room. @param {string} name */
export function discard(name) {
  change(name, null);
  database.commit(() => new Map([[name, null]])).then(noteSaved, () => {});
}

async function fetchWanted() {
  const names = [...wanted];
  wanted.clear();
  const texts = await database.readArchived(names).catch((failure) => {
    error = failure;
    return [];
  });
  for (const [index, name] of names.entries()) {
    // A file that cannot be had counts as missing for this visit.
    if (files.has(name)) apply([[name, files.get(name) ?? texts[index] ?? null]]);
  }
  report("files-loaded");
}

/** Starts to fetch a file from the archive if need be, and says whether it is at hand. @param {string} name */
export function prefetch(name) {
  if (!files.has(name) || files.get(name) !== undefined) return true;
  if (wanted.size === 0) queueMicrotask(fetchWanted);
  wanted.add(name);
  return false;
}

export const names = () => [...files.keys()];

/** @param {string} name */
export const read = (name) => files.get(name);

export const isBusy = () => isSaving || fresh.size > 0;

/** @param {string} name */
export const isStored = (name) => !unsaved.has(name);

/** Returns why the database has failed, if it has since this was last asked. */
export function takeError() {
  const taken = error;
  error = undefined;
  return taken;
}

/** Gives a file an unused name, and returns that. @param {string} name */
export function setAside(name) {
  let number = 1;
  while (files.has(`${name}.aside-${number}`)) number += 1;
  const aside = `${name}.aside-${number}`;
  change(aside, read(name) ?? "");
  change(name, null);
  return aside;
}
