// The app's files. It reads and writes a copy in memory at once, and the database follows.

import * as database from "./database.js";
import { report } from "./events.js";
import { wake } from "./frames.js";
import * as journal from "./journal.js";

/** A text is `undefined` until it has been fetched from the archive. @type {Map<string, string | undefined>} */
let files = new Map();
/** @type {database.Changes} */
const unsaved = new Map();
/** The files of an earlier release, each under the name that it is to be saved as. @type {Map<string, [string, string]>} */
const oldFiles = new Map();
/** The changes of the current frame. @type {database.Changes} */
const fresh = new Map();
/** The removals that wait for no other change. @type {Set<string>} */
const discarded = new Set();
/** The files that are being fetched from the archive. @type {Set<string>} */
const wanted = new Set();
/** Why a file could not be fetched. @type {Map<string, unknown>} */
const unreadable = new Map();
const otherTabs = new BroadcastChannel("merels-files");

/** Until the database has been read, a write could replace what the player has with an empty file. */
let isRead = false;
let isSaving = false;
let isSaveDue = false;
/** It rises whenever a file comes or goes. */
let namesRevision = 1;
/** @type {unknown} */
let error;

/** @param {Iterable<[string, string | null]>} changes */
function apply(changes) {
  for (const [name, text] of changes) {
    if (files.has(name) === (text === null)) namesRevision += 1;
    if (text === null) files.delete(name);
    else files.set(name, text);
    unreadable.delete(name);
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

function takeDiscarded() {
  const names = [...discarded].filter((name) => unsaved.get(name) === null);
  discarded.clear();
  return new Map(names.map((name) => [name, null]));
}

/** Saves all that is unsaved. What fails is tried again with the next change. */
export async function save() {
  isSaveDue = true;
  if (isSaving || !isRead) return;
  isSaving = true;
  while (isSaveDue && unsaved.size > 0) {
    isSaveDue = false;
    try {
      // A transaction that only removes files succeeds even if there is no room.
      if (discarded.size > 0) noteSaved(await database.commit(takeDiscarded));
      noteSaved(await database.commit(() => new Map(unsaved)));
    } catch (failure) {
      error = failure;
      wake();
    }
  }
  isSaving = false;
}

/** An old file leaves `localStorage` only once it is in the database, so this can be cut short. */
function takeOldFiles() {
  for (const [name, text] of journal.entries(journal.OLD_FILES)) {
    if (text === null) continue;
    // A tab of the earlier release has gone on after the move. The app merges such a file.
    const own = unsaved.has(name) ? unsaved.get(name) : files.get(name);
    const newName = own === undefined || own === text ? name : `incoming-${name}`;
    oldFiles.set(newName, [name, text]);
    unsaved.set(newName, text);
  }
}

async function load() {
  // Read after the database, an entry could be missed in both places while another tab saves it.
  for (const [name, text] of journal.entries(journal.UNSAVED)) unsaved.set(name, text);
  try {
    files = await database.readAll();
    namesRevision += 1;
    isRead = true;
  } catch (failure) {
    error = failure;
  }
  takeOldFiles();
  apply(unsaved);
}

export async function openFiles() {
  let loading = load();
  otherTabs.onmessage = async (/** @type {MessageEvent<database.Changes>} */ { data }) => {
    await loading;
    // If two tabs change a file at once, and each left it to the other, neither would save it.
    for (const [name, text] of data) if (unsaved.has(name)) unsaved.set(name, text);
    apply(data);
    // A hidden tab catches up when it is shown.
    if (!document.hidden) report("files-changed");
  };
  // A page in the back-forward cache has heard nothing from the other tabs.
  addEventListener("pageshow", async (event) => {
    if (!event.persisted || !isRead) return;
    loading = load();
    await loading;
    report("files-changed");
    save();
  });
  await loading;
  const saving = save();
  // Old files may fill `localStorage`, where the journal needs room.
  if (oldFiles.size > 0) await saving;
}

function endFrame() {
  if (isRead) {
    journal.note(fresh);
    otherTabs.postMessage(fresh);
  } else {
    // A later visit that can read the database merges these, as it does the files of an old tab.
    journal.noteWrites(journal.OLD_FILES, fresh);
  }
  fresh.clear();
  save();
}

/** @param {string} name @param {string | null} text `null` removes the file. */
export function change(name, text) {
  if (fresh.size === 0) queueMicrotask(endFrame);
  fresh.set(name, text);
  unsaved.set(name, text);
  apply([[name, text]]);
}

/** Removes a file even while other changes are failing. @param {string} name */
export function discard(name) {
  discarded.add(name);
  change(name, null);
}

/** @param {string} name */
const isAtHand = (name) =>
  !files.has(name) || files.get(name) !== undefined || unreadable.has(name);

async function fetchWanted() {
  while (wanted.size > 0) {
    const names = [...wanted];
    try {
      const texts = await database.readArchived(names);
      // A file that is no longer there has been removed by another tab.
      for (const [index, name] of names.entries()) {
        if (!isAtHand(name)) apply([[name, texts[index] ?? null]]);
      }
    } catch (failure) {
      for (const name of names) if (!isAtHand(name)) unreadable.set(name, failure);
    }
    for (const name of names) wanted.delete(name);
  }
  report("files-loaded");
}

/** Starts to fetch a file from the archive if need be, and says whether it is at hand. @param {string} name */
export function prefetch(name) {
  if (isAtHand(name)) return true;
  if (wanted.size === 0) queueMicrotask(fetchWanted);
  wanted.add(name);
  return false;
}

export const names = () => [...files.keys()];

export const revisionOfNames = () => namesRevision;

/** Why the file cannot be read, if it cannot. @param {string} name */
export const readError = (name) => unreadable.get(name);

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
