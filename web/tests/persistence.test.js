import assert from "node:assert/strict";
import { PHONE } from "./support/chromium.js";
import { scenario } from "./support/setting.js";

const MAY_GO = "This browser may delete your games";
const SEPARATE = "does not share Safari";

/** Stands in for the browser's answer, and counts the requests. */
function answerWith(isGranted) {
  // The empty page of a new tab has no storage manager.
  if (!navigator.storage) return;
  const asked = () => Number(sessionStorage.asked ?? 0);
  navigator.storage.persisted = async () => isGranted && asked() > 0;
  navigator.storage.persist = async () => {
    sessionStorage.asked = asked() + 1;
    return isGranted;
  };
}

const timesAsked = ({ page }) => page.evaluate(() => Number(sessionStorage.asked ?? 0));
const shows = async (player, text) => (await player.screen.getByText(text).count()) > 0;

/** From a game of two players, which it ends. */
async function goToExport(player) {
  await player.pressAll(
    "Menu",
    "Resign",
    "Black resigns",
    "Close",
    "Menu",
    "Home",
    "You",
    "Your games",
  );
  await player.control("More").waitFor();
}

for (const isGranted of [true, false]) {
  const name = `persistence is asked for with the first game, and ${isGranted ? "given" : "refused"}`;
  scenario(name, {}, async ({ context, open }) => {
    await context.addInitScript(answerWith, isGranted);
    const player = await open();
    assert.equal(await timesAsked(player), 0);
    await player.startGame("d6");
    assert.equal(await timesAsked(player), 1);
    await goToExport(player);
    assert.equal(await shows(player, MAY_GO), !isGranted);
    assert.equal(await shows(player, SEPARATE), false);
    assert.equal(await timesAsked(player), 1);
  });
}

const firefox = {
  userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
};
scenario("a browser that prompts is asked once, and not in a game", firefox, async (setting) => {
  await setting.context.addInitScript(answerWith, false);
  const player = await (await setting.open()).startGame("d6");
  await (await player.reload()).pressAll(/^Resume/, "f4", "Menu");
  assert.equal(await timesAsked(player), 0);
  await player.press("Home");
  assert.equal(await timesAsked(player), 1);
  await (await player.reload()).pressAll(/^Continue/, /^Resume/, "b4", "Menu", "Home");
  assert.equal(await timesAsked(player), 1);
});

scenario("an old iPhone's copy on the home screen says both", PHONE, async ({ context, open }) => {
  await context.addInitScript(() => {
    navigator.standalone = true;
    delete Navigator.prototype.storage;
  });
  const player = await (await open()).startGame("d6");
  await goToExport(player);
  await player.sees(SEPARATE);
  await player.sees(MAY_GO);
});
