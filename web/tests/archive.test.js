// Finished games, which a start does not read, and what happens when there is no room for more.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";
import {
  addToArchive,
  chooseFile,
  downloadFile,
  finishedGames,
  hasTurns,
  limitQuota,
  namesLike,
  storedFiles,
} from "./support/stored.js";

async function openWith(games, { context, host, open }) {
  const page = await context.newPage();
  await page.goto(host.addBlankPage());
  await addToArchive(page, games);
  return open();
}

const finishedIn = (files) =>
  Object.fromEntries(namesLike(files, "finished-").map((name) => [name, JSON.parse(files[name])]));

scenario(
  "games in the archive are listed as they come into sight, and exported",
  { by: "roles" },
  async (setting) => {
    const player = await openWith(finishedGames(60), setting);
    await player.pressAll("You", "Your games");
    const remove = player.control(/^Remove the game/);
    await remove.first().waitFor();
    assert.ok((await remove.count()) < 60);
    // The next start finds the list of names out of date.
    await remove.first().dispatchEvent("click");
    await player.sees("Bring it back");
    await (await player.reload()).pressAll("You", "Your games", "More", "Export");
    const records = String(await downloadFile(player, /^Save to a file/));
    assert.equal(records.match(/d6-d7xe5/g).length, 59);
  },
);

scenario("a large backup is restored in an empty profile", {}, async (setting) => {
  const games = finishedGames(2400);
  const player = await (await openWith(games, setting)).startGame("d6 f4");
  await player.pressAll("Menu", "Home", "You", "Your games", "More", "Backup");
  const backup = await downloadFile(player, "Back up");
  assert.ok(backup.length > 2 ** 20, `${backup.length} bytes`);

  const other = await setting.openElsewhere(setting.host.url);
  await other.pressAll("You", "Your games", "More", "Backup");
  await chooseFile(other, "Restore", backup);
  await other.sees("Added: 2401");
  assert.deepEqual(finishedIn(await storedFiles(other.page)), finishedIn(games));
  await (await other.reload()).pressAll(/^Continue/, /^Resume/);
  await other.assertMen("d6", "f4");
});

scenario("no backup is made while a game cannot be read", {}, async (setting) => {
  await setting.context.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name !== "archive") return get.call(this, key);
      throw new DOMException("The disk has failed.", "UnknownError");
    };
  });
  const player = await openWith(finishedGames(1), setting);
  await player.press("You");
  await player.sees(/could not be read.*The disk has failed/s);
  await player.pressAll("OK", "Your games", "More", "Backup");
  for (let tries = 0; tries < 2; tries += 1) {
    await player.press("Back up");
    await player.sees(/That did not work.*finished-/s);
    await player.press("OK");
  }
});

scenario("an import counts only the games that found room", {}, async (setting) => {
  const page = await limitQuota(setting, 500_000);
  const player = await setting.open();
  const record = (_, index) => `[White "Player ${index}"]\n[Result "1-0"]\n\n1. d6 f4 1-0\n\n`;
  await player.pressAll("You", "Your games");
  await player.pressAll("More", "Import");
  await chooseFile(
    player,
    "Open a file",
    Buffer.from(Array.from({ length: 5000 }, record).join("")),
  );
  await player.seesHeading("5000 games");
  await player.press(/^Add to your games/);
  await player.sees("no room to save");
  await player.press("OK");
  const counts = await player.screen.getByText(/^Added/).textContent();
  const [added, leftOut] = counts.match(/\d+/g).map(Number);
  assert.ok(added > 0 && leftOut > 0 && added + leftOut === 5000, counts);
  assert.equal(namesLike(await storedFiles(page), "finished-").length, added);
  await player.reload();
  assert.equal(namesLike(await storedFiles(page), "finished-").length, added);
});

/** Runs in the page. Uses up the host's quota. */
async function takeAllRoom() {
  const request = indexedDB.open("other");
  request.onupgradeneeded = () => request.result.createObjectStore("all", { autoIncrement: true });
  await new Promise((resolve) => (request.onsuccess = resolve));
  for (let size = 2 ** 16; size >= 1; ) {
    const transaction = request.result.transaction("all", "readwrite");
    transaction.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
    const { type } = await new Promise(
      (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
    );
    if (type === "abort") size /= 2;
  }
}

scenario("deleting a game makes room for the moves made meanwhile", {}, async (setting) => {
  const page = await limitQuota(setting, 2_000_000);
  const fields = () => ({ padding: randomBytes(200_000).toString("base64") });
  const player = await openWith(finishedGames(1, { fields }), setting);
  await page.evaluate(takeAllRoom);
  await player.startGame("d6");
  await player.sees("no room to save");
  await player.press("OK");
  await player.play("f4");
  assert.equal(await hasTurns(page, "d6 f4"), false);

  await player.pressAll(
    "Menu",
    "Home",
    "You",
    "Your games",
    /^Remove the game/,
    "More",
    "Removed games",
  );
  await player.pressAll("Delete removed games", "Delete");
  await until("the moves are stored", () => hasTurns(page, "d6 f4"));
  assert.deepEqual(namesLike(await storedFiles(page), "finished-"), []);
});
