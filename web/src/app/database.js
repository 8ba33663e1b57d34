// The app's files in IndexedDB. Old finished games lie in an archive, which a start does not read.

const STORES = ["files", "archive", "lists"];

/**
 * How the names in the archive start. Asking for 100,000 keys would double the time of a start, so
 * `lists` keeps the names with each prefix as one text. A change drops that list.
 */
const PREFIXES = [..."0123456789abcdef"].map((digit) => `finished-${digit}`);

/** @param {string} name */
const prefixOf = (name) => PREFIXES.find((prefix) => name.startsWith(prefix));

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
  try {
    opened ??= connect();
    const transaction = (await opened).transaction(STORES, mode, { durability: "strict" });
    const [files, archive, lists] = STORES.map((name) => transaction.objectStore(name));
    return { transaction, files, archive, lists };
  } catch (failure) {
    // The next try makes a new connection.
    opened = undefined;
    throw failure;
  }
}

/** A link can open a game with a friend at any time, so those stay at hand. @param {string} name @param {string} text */
const isArchived = (name, text) => prefixOf(name) && !text.includes('"kind":"link"');

/** Returns every file by its name. The text of one in the archive is `undefined`. */
export async function readAll() {
  const { files, archive, lists } = await begin("readwrite");
  /** @type {[string, string][]} */
  const made = [];
  /** @param {string} prefix @returns {Promise<string>} */
  const listOf = async (prefix) => {
    const kept = await answer(lists.get(prefix));
    if (kept !== undefined) return kept;
    const names = await answer(archive.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
    const list = names.join("\n");
    if (list) made.push([prefix, list]);
    return list;
  };
  const [names, texts, ...archived] = await Promise.all([
    answer(files.getAllKeys()),
    answer(files.getAll()),
    ...PREFIXES.map(listOf),
  ]);
  // This comes last, since a lack of room ends the transaction. The next start then tries again.
  for (const [prefix, list] of made) lists.put(list, prefix);

  /** @type {Map<string, string | undefined>} */
  const all = new Map(names.map((name, index) => [String(name), texts[index]]));
  for (const list of archived.filter(Boolean))
    for (const name of list.split("\n")) all.set(name, undefined);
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
  const { transaction, files, archive, lists } = await begin("readwrite");
  await answer(files.getKey(""));
  const changes = latest();
  for (const prefix of new Set([...changes.keys()].map(prefixOf))) if (prefix) lists.delete(prefix);
  for (const [name, text] of changes) {
    if (text === null) for (const store of [files, archive]) store.delete(name);
    else (isArchived(name, text) ? archive : files).put(text, name);
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(changes);
    transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB"));
  });
}
