// One visit each in Firefox and WebKit. Their screenshots are left in `target/browsers`.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { test } from "node:test";
import { Host } from "./support/host.js";
import { until } from "./support/player.js";
import { finishedGames, inDatabase } from "./support/stored.js";
import { BROWSERS, WebDriver } from "./support/webdriver.js";
import { WebDriverPlayer } from "./support/webdriver-player.js";

const PICTURES = new URL("../../target/browsers/", import.meta.url);
const CONTROL_KEY = "\uE009";

/** WebDriver cannot read the console, so the page notes its errors where they outlive a reload. */
function noteFaults() {
  const note = (fault) => sessionStorage.setItem("faults", `${sessionStorage.faults}${fault}\n`);
  sessionStorage.faults ??= "";
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = window.alert = note;
}

async function visit(name, host, driver) {
  const player = new WebDriverPlayer(driver);
  const page = host.files.get("index.html").toString();
  const watched = page.replace("<title>", `<script>(${noteFaults})()</script><title>`);
  host.files.set("index.html", Buffer.from(watched));

  // An earlier release has left a finished game.
  const [[oldName, oldText]] = Object.entries(finishedGames(1));
  await player.go("url", host.addBlankPage());
  await driver.evaluate(
    (key, text) => localStorage.setItem(key, text),
    `merels/${oldName}`,
    oldText,
  );
  await player.go("url", host.url);
  await player.pressAll("You");
  await player.sees("Your games. 1 game");
  assert.equal(JSON.parse(await driver.evaluate(inDatabase))[oldName], oldText);
  assert.equal(await driver.evaluate((key) => key in localStorage, `merels/${oldName}`), false);
  await player.reload();

  // A game to a capture, by mouse and keys.
  await player.pressAll("Two players", "Start");
  await player.play("a7 c5 d7 e5 g7xc5");
  await player.seesMen("black", "e5");
  await driver.keys(CONTROL_KEY, "z");
  await player.seesMen("black", "c5 e5");
  await driver.keys(CONTROL_KEY, "y");
  await player.seesMen("black", "e5");
  // g7 was played last, so no earlier frame can pass this check.
  await mkdir(PICTURES, { recursive: true });
  await writeFile(new URL(`${name}.png`, PICTURES), await player.seesDrawn("g7", "e5", "b2"));

  // A reload, and a return from another page.
  await player.reload();
  await player.pressAll("Resume");
  const isStored = async () => (await driver.evaluate(inDatabase)).includes("g7xc5");
  await until("the game is in the database", isStored);
  await player.play("c3");
  await player.seesMen("white", "a7 d7 g7");
  await player.seesMen("black", "c3 e5");
  await player.go("url", host.addBlankPage());
  await player.go("back");
  await player.pressAll("Resume");
  await player.play("a1");
  await player.seesDrawn("a1", "c3", "b2");

  // The computer, with the server gone.
  const isKept = () => navigator.serviceWorker.controller?.state === "activated";
  await until("the game is kept for offline use", () => driver.evaluate(isKept));
  await player.pressAll("Menu", "Home");
  await player.sees("Play the computer");
  host.stop();
  await player.go("url", `${host.url}?from=a-bookmark`);
  await player.pressAll("Play the computer");
  await player.play("d6");
  await player.seesMen("black", 1);
  assert.equal(await driver.evaluate(() => sessionStorage.faults), "");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name}: a game to a capture, a reload, and the computer offline`, async () => {
    const [host, driver] = [await new Host().start(), new WebDriver()];
    try {
      await driver.start(browser);
      await visit(name, host, driver);
    } catch (error) {
      const state = () =>
        [...document.querySelectorAll("main, #cover p")]
          .map((it) => it.textContent)
          .concat(location.href, sessionStorage.faults);
      console.log(await driver.evaluate(state).catch(String), driver.log);
      throw error;
    } finally {
      await driver.stop();
      host.stop();
    }
  });
}
