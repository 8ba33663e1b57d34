// The app's files in IndexedDB. Old finished games lie in an archive, which a start does not read.

const STORES = ["files", "archive"];

/** The text of each changed file, or `null` for one that is removed. @typedef {Map<string, string | null>} Changes */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

async function connect() {
  const request = indexedDB.open("merels", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const database = await answer(request);
  // Safari closes the connection of a tab that has been in the background for long.
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opened ??= connect();
  const transaction = (await opened).transaction(STORES, mode, { durability: "strict" });
  const [files, archive] = STORES.map((name) => transaction.objectStore(name));
  return { transaction, files, archive };
}

/** A link can open a game with a friend at any time, so those stay at hand. @param {string} name @param {string} text */
const isArchived = (name, text) => name.startsWith("finished-") && !text.includes('"kind":"link"');

/** Returns every file by its name. The text of one in the archive is `undefined`. */
export async function readAll() {
  const { files, archive } = await begin("readonly");
  const requests = [files.getAllKeys(), files.getAll(), archive.getAllKeys()];
  const [names, texts, archived] = await Promise.all(requests.map(answer));
  /** @type {Map<string, string | undefined>} */
  const all = new Map(names.map((name, index) => [name, texts[index]]));
  for (const name of archived) all.set(name, undefined);
  return all;
}

/** @param {string[]} names @returns {Promise<(string | undefined)[]>} */
export async function readArchived(names) {
  const { archive } = await begin("readonly");
  return Promise.all(names.map((name) => answer(archive.get(name))));
}

/**
 * Carries out all of the changes or none, and returns them.
 * @param {() => Changes} latest Is called once no other tab is writing, so that nothing stale is written.
 * @returns {Promise<Changes>}
 */
export async function commit(latest) {
  const { transaction, files, archive } = await begin("readwrite");
  await answer(files.getKey(""));
  const changes = latest();
  for (const [name, text] of changes) {
    if (text === null) for (const store of [files, archive]) store.delete(name);
    else (isArchived(name, text) ? archive : files).put(text, name);
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(changes);
    transaction.onabort = () => reject(transaction.error);
  });
}
