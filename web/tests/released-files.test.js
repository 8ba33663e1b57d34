// What the release 86d044f left in `localStorage` must move to the database, and open whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";
import { finishedGames, namesLike, storedFiles } from "./support/stored.js";

const DUMP = new URL("../../tests/fixtures/format-2-browser/local-storage.json", import.meta.url);
/** @type {Record<string, string>} */
const RELEASED = JSON.parse(readFileSync(DUMP, "utf8"));
const DAY_AFTER = new Date("2027-01-01T12:00Z");

const localEntries = async (page) =>
  JSON.parse(await page.evaluate(() => JSON.stringify(localStorage)));
const asFiles = (entries) =>
  Object.fromEntries(Object.entries(entries).map(([key, text]) => [key.split("/")[1], text]));

/** Returns a page beside the game, whose `localStorage` holds the released files. */
async function withReleasedFiles({ context, host }) {
  await context.clock.setFixedTime(DAY_AFTER);
  const page = await context.newPage();
  await page.goto(host.addBlankPage());
  await page.evaluate((entries) => void Object.assign(localStorage, entries), RELEASED);
  return page;
}

/** Adds games until there is no room. Each has a long field, so that few are needed. */
async function fill(page) {
  const games = finishedGames(700, { fields: () => ({ padding: "x".repeat(8000) }) });
  const addAll = (games) => {
    for (const [name, text] of games) localStorage.setItem(`merels/${name}`, text);
  };
  await assert.rejects(page.evaluate(addAll, Object.entries(games)), /quota/);
}

scenario("the storage of an earlier release opens whole", {}, async (setting) => {
  const page = await withReleasedFiles(setting);
  const saved = asFiles(RELEASED);
  const player = await setting.open();
  await player.sees("Zoë");
  assert.deepEqual(await storedFiles(page), saved);
  assert.deepEqual(await localEntries(player.page), {});
  await player.pressAll("Menu", "Home");
  await player.press("You");
  await player.sees("Game rating: 418");
  await player.press("Your games");
  await player.sees("South");
  await player.press("Unfinished", "radio");
  await until("8 games wait", async () => (await player.control(/^Remove the game/).count()) === 8);
  await player.pressAll("Back", "Learn", "Analysis board");
  await player.assertMen("d6", "d2");
  await player.sees(`Zoë's "quiet" move`);
  // Going home is the player's own change: a restart no longer returns to the game.
  delete saved["last-game.json"];
  assert.deepEqual(await storedFiles(page), saved);
});

/** Runs in the page. Keeps the first transaction that writes from ever ending. */
function neverCommit() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const spin = () => {
      window.isCut = true;
      this.getKey("").onsuccess = spin;
    };
    if (!window.isCut) spin();
    return put.apply(this, values);
  };
}

/** Runs in the page. Lets only so many old files leave `localStorage`. */
function stopClearing(left) {
  const { removeItem } = Storage.prototype;
  Storage.prototype.removeItem = function (key) {
    if (left-- > 0) removeItem.call(this, key);
    else window.isCut = true;
  };
}

const cuts = {
  "before the commit": { cut: neverCommit, isCommitted: false, cleared: 0 },
  "after the commit": { cut: stopClearing, isCommitted: true, cleared: 0 },
  "while the old files are cleared": { cut: stopClearing, isCommitted: true, cleared: 300 },
};
for (const [when, { cut, isCommitted, cleared }] of Object.entries(cuts)) {
  scenario(`a full localStorage moves whole, though cut short ${when}`, {}, async (setting) => {
    const page = await withReleasedFiles(setting);
    await fill(page);
    const saved = asFiles(await localEntries(page));

    // The app itself must not start in this tab.
    const release = setting.host.stall("merels.wasm");
    const first = (await setting.newTab()).page;
    await first.addInitScript(cut, cleared);
    await first.goto(setting.host.url, { waitUntil: "commit" });
    await until("the move is cut short", () => first.evaluate(() => window.isCut));
    const left = await first.evaluate(() => localStorage.length);
    assert.equal(left, Object.keys(saved).length - cleared);
    await first.close();
    release();
    assert.deepEqual(await storedFiles(page), isCommitted ? saved : {});

    const player = await setting.open();
    await player.sees("Zoë");
    assert.deepEqual(await storedFiles(page), saved);
    assert.deepEqual(await localEntries(player.page), {});
  });
}

scenario("what a tab of the earlier release saves later is merged", {}, async (setting) => {
  const page = await withReleasedFiles(setting);
  const game = (turns) => JSON.stringify({ version: 2, revision: 1, rules: "nine", turns });
  const save = (name, text) =>
    page.evaluate(([name, text]) => localStorage.setItem(`merels/${name}`, text), [name, text]);
  await save("game-a1.json", game("a1"));
  await save("game-b2.json", game("b2 b4"));
  const player = await setting.open();

  // It plays on in one game, plays another in a different way, and starts a third.
  await save("game-a1.json", game("a1 a4"));
  await save("game-b2.json", game("b2 d2"));
  await save("game-c3.json", game("c3"));
  await until("the files are there", () =>
    player.page.evaluate(() => localStorage["merels/game-c3.json"]),
  );
  await (await player.reload()).pressAll("Menu", "Home");
  await player.sees(/Continue/);
  const files = await storedFiles(page);
  const added = namesLike(files, "game-").filter((name) => !(`merels/${name}` in RELEASED));
  const turns = added.map((name) => JSON.parse(files[name]).turns);
  assert.deepEqual(turns.sort(), ["a1 a4", "b2 b4", "b2 d2", "c3"]);
  assert.deepEqual(namesLike(files, "incoming-"), []);
  assert.deepEqual(namesLike(await localEntries(player.page), "merels/"), []);
});
