// Saved files for tests and benchmarks, and ways to reach the database without the game.

import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { WHOLE_GAME } from "./player.js";

const FIRST_END = Date.UTC(2020, 0, 1);

/**
 * The files of rated games by their names, the oldest first. The player is White in each.
 * `fields` gives further fields for a game.
 */
export function finishedGames(count, { games = [[WHOLE_GAME, "won"]], fields = () => ({}) } = {}) {
  const file = (_, index) => {
    const [played, result] = games[index % games.length];
    const turns = played.split(/\s+/);
    const id = randomBytes(8).readBigUInt64BE().toString(16);
    const [time, level] = [FIRST_END + index * 1_000_003, 1 + (index % 5)];
    const game = {
      version: 2,
      revision: turns.length,
      changed_ms: time,
      opponent: { kind: "computer", level, side: "black" },
      rules: "nine",
      turns: turns.join(" "),
      timer_seconds: 60,
      spent_ms: turns.map((_, turn) => 700 + (((index + turn) * 7919) % 9000)),
      ...fields(index),
    };
    return [`finished-${id}-${time}-${level}-${result}-rated.json`, JSON.stringify(game)];
  };
  return Object.fromEntries(Array.from({ length: count }, file));
}

/** Runs in a page of the game's host. Either adds finished games, or returns every file as JSON. */
export async function inDatabase(add) {
  const stores = ["files", "archive"];
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = request.onabort = () => reject(request.error);
    });
  const request = indexedDB.open("merels", 1);
  request.onupgradeneeded = () =>
    [...stores, "lists"].map((name) => request.result.createObjectStore(name));
  const database = await answer(request);
  const writing = database.transaction(["archive", "lists"], "readwrite");
  if (add) writing.objectStore("lists").clear();
  for (const [name, text] of Object.entries(add ?? {}))
    writing.objectStore("archive").put(text, name);
  await answer(writing);
  const files = {};
  for (const name of add ? [] : stores) {
    const store = database.transaction(name).objectStore(name);
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    for (const [index, name] of names.entries()) files[name] = texts[index];
  }
  database.close();
  return JSON.stringify(files);
}

export const storedFiles = async (page) => JSON.parse(await page.evaluate(inDatabase));

/** Playwright passes one long text much faster than an object with many fields. */
export const addToArchive = (page, files) =>
  page.evaluate(`(${inDatabase})(${JSON.stringify(files)})`);

export const namesLike = (files, start) => Object.keys(files).filter((it) => it.startsWith(start));

/** Presses a button that asks for a file, and chooses one with this content. */
export async function chooseFile(player, button, buffer) {
  const asked = player.page.waitForEvent("filechooser");
  await player.press(button);
  await (await asked).setFiles({ name: "chosen.txt", mimeType: "text/plain", buffer });
}

/** Presses a button that saves a file, and returns its content. */
export async function downloadFile(player, button) {
  const downloading = player.page.waitForEvent("download");
  await player.press(button);
  return readFile(await (await downloading).path());
}

/** Whether the database has an unfinished game with just these turns. */
export async function hasTurns(page, turns) {
  const files = await storedFiles(page);
  return namesLike(files, "game-").some((name) => JSON.parse(files[name]).turns === turns);
}

/** Gives the host so many bytes. Returns a page beside the game, with which the limit ends. */
export async function limitQuota({ context, host }, quotaSize) {
  const page = await context.newPage();
  await page.goto(host.addBlankPage());
  const session = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  return page;
}
