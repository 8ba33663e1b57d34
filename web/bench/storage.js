// Times a start with many finished games, and a restore. `cargo xtask bench-web` runs it.

import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { launchWithProfile } from "../tests/support/own-profile.js";
import { Player } from "../tests/support/player.js";
import { addToArchive, chooseFile, finishedGames } from "../tests/support/stored.js";
import { watchStart } from "./stages.js";

const [STARTS, STORED_GAMES, RESTORED_GAMES] = [7, 100_000, 10_000];
const url = process.argv[2];

const table = readFileSync(
  new URL("../../../shared/rules/games-nine.tsv", import.meta.url),
  "utf8",
);
const RESULTS = { "1-0": "won", "0-1": "lost", "1/2-1/2": "drawn" };
const rows = table
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));
const games = rows.map(([result, , turns]) => [turns, RESULTS[result]]);

/** Runs `measure` in a new profile on the disk, which holds so many finished games. */
async function withGames(count, measure) {
  const { context, close } = await launchWithProfile();
  try {
    await context.addInitScript(watchStart);
    const page = await context.newPage();
    await page.goto(`${url}icon.png`);
    const files = Object.entries(finishedGames(count, { games }));
    while (files.length > 0) await addToArchive(page, Object.fromEntries(files.splice(0, 5000)));
    return await measure(new Player(page, "roles"));
  } finally {
    await close();
  }
}

/** The median time until a return visit can be played, for each player. */
async function timeStarts(...players) {
  for (const { page } of players) {
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.goto("about:blank");
  }
  const times = players.map(() => []);
  // They take turns, so that other work on the machine slows all alike.
  for (let start = 0; start < STARTS; start += 1) {
    for (const [index, { page }] of players.entries()) {
      await page.goto(url, { waitUntil: "commit" });
      times[index].push(Math.round((await page.evaluate(() => window.stages)).playable));
      await page.goto("about:blank");
    }
  }
  return times.map((own) => own.sort((a, b) => a - b)[STARTS >> 1]);
}

async function backUp(player) {
  await (await player.visit(url)).pressAll("You", "Your games", "More", "Backup");
  await player.page.evaluate(() => {
    window.backup = new Promise(
      (resolve) => (URL.createObjectURL = (file) => resolve(file.text())),
    );
    HTMLAnchorElement.prototype.click = () => {};
  });
  await player.press("Back up");
  return Buffer.from(await player.page.evaluate(() => window.backup));
}

async function timeRestore(player, backup) {
  await (await player.visit(url)).pressAll("You", "Your games", "More", "Backup");
  await chooseFile(player, "Restore", backup);
  const start = performance.now();
  await player.sees(`Added: ${RESTORED_GAMES}`);
  return Math.round(performance.now() - start);
}

const [empty, full] = await withGames(0, (first) =>
  withGames(STORED_GAMES, (second) => timeStarts(first, second)),
);
const ratio = (full / empty).toFixed(2);
console.log(
  `start: median ${empty} ms when empty, ${full} ms with ${STORED_GAMES} games (${ratio} ×)`,
);
const backup = await withGames(RESTORED_GAMES, backUp);
const restore = await withGames(0, (player) => timeRestore(player, backup));
console.log(`restore: ${restore} ms for ${RESTORED_GAMES} games in ${backup.length} bytes`);
console.log(`load ${loadavg()[0].toFixed(1)}`);
if (full >= 2 * empty) throw new Error("the start with many games takes twice as long, or more");
