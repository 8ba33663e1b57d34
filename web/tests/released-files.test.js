// What the release 86d044f left in a browser's storage must open whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./support/setting.js";

const DUMP = new URL("../../tests/fixtures/format-2-browser/local-storage.json", import.meta.url);
/** A removed game is deleted after 30 days, so the clock is set to the day after the dump. */
const DAY_AFTER = new Date("2027-01-01T12:00Z");

scenario("the storage of an earlier release opens whole", {}, async ({ context, host, newTab }) => {
  /** @type {Record<string, string>} */
  const saved = JSON.parse(readFileSync(DUMP, "utf8"));
  // The live game's broker is gone, and its port may belong to something else by now.
  await context.routeWebSocket(/./, () => {});
  const player = await newTab();
  await player.page.clock.setFixedTime(DAY_AFTER);
  await player.page.goto(host.addBlankPage());
  await player.page.evaluate((entries) => Object.assign(localStorage, entries), saved);
  const stored = () => player.page.evaluate(() => ({ ...localStorage }));

  await player.visit(host.url);
  await player.sees("Zoë");
  assert.deepEqual(await stored(), saved);
  await player.pressAll("Menu", "Home");
  await player.sees("Unfinished games (8)");
  await player.press("Your games");
  await player.sees("Your rating: 418");
  await player.pressAll("Close", "Analysis board");
  await player.assertMen("d6", "d2");
  await player.sees(`Zoë's "quiet" move`);
  // Going home is the player's own change: a restart no longer returns to the game.
  delete saved["merels/last-game.json"];
  assert.deepEqual(await stored(), saved);
});
