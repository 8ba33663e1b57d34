import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { until, WHOLE_GAME } from "./support/player.js";
import { scenario } from "./support/setting.js";

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  scenario(`${name}: a whole game to a win`, device, async ({ open }) => {
    const player = await (await open()).startGame(WHOLE_GAME);
    await player.control("White wins", "dialog").waitFor();
    await player.sees("Black has only two men left.");
    await player.startPainting();
    await player.press("Close");
    await player.assertMen("a1 a4 a7 b6 d1 d7 g1 g4 g7", "c3 e3");
    await player.seesMenDrawn("b6", "c3");
  });

  scenario(`${name}: a reload in mid-game, then a loss on time`, device, async ({ open }) => {
    const player = await (await open()).startGame("d6 f4 b4");
    await player.reload();
    await player.sees("Paused");
    await player.press(/^Resume/);
    await player.assertMen("b4 d6", "f4");

    await player.pressAll("Menu", "New game", /^Clock/);
    const shorter = /^Time per turn: less/;
    while (await player.control(shorter).isEnabled()) await player.press(shorter);
    await player.reload();
    await player.pressAll("Menu", "New game");
    await player.sees("10 seconds");
    await player.startGame("d6");
    await player.sees("Black ran out of time.");
    await player.sees("White wins");
  });
}

const moving = { reducedMotion: "no-preference" };
scenario("a man is dragged, and glides finish with no further input", moving, async ({ open }) => {
  const player = await (await open()).startGame(WHOLE_GAME.split("\n")[0]);
  const { mouse } = player.page;
  await mouse.move(...(await player.centreOf("d7")));
  await mouse.down();
  await mouse.move(...(await player.centreOf("d6")), { steps: 3 });
  await mouse.up();
  await player.startPainting();
  await player.play("f2-f4");
  await player.seesMenDrawn("d6", "f4");
});

/** Notes every sound that starts. Its audio begins suspended, as it does before a gesture. */
function eavesdrop() {
  window.sounds = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.outputs = [...(window.outputs ?? []), this];
      this.suspend();
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...timing) {
    const audible = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
    if (audible) this.addEventListener("ended", () => window.sounds.push(this.buffer.duration));
    start.apply(this, timing);
  };
}

scenario(
  "the first man placed is heard, and then the output rests",
  PHONE,
  async ({ context, open }) => {
    await context.addInitScript(eavesdrop);
    const { page } = await (await open()).startGame("d6");
    await until("a sound has played", () => page.evaluate(() => window.sounds.length > 0));
    const rests = () => window.outputs.every(({ state }) => state === "suspended");
    await until("all is silent", () => page.evaluate(rests));
  },
);

scenario("without Web Audio the game is silent", {}, async ({ context, open }) => {
  await context.addInitScript(() => delete window.AudioContext);
  await (await (await open()).startGame("d6 f4")).assertMen("d6", "f4");
});

scenario("the second half of a double tap does nothing", {}, async ({ open }) => {
  const player = await (await open()).startGame("a7 c5 d7 e5 g7");
  await player.doublePress("c5");
  await player.assertMen("a7 d7 g7", "e5");
  await player.pressAll("Menu", "New game");
  await player.doublePress("Start");
  await player.assertMen("", "");
  await player.pressAll("Menu", "Home", /^Continue. Two players/, /^Resume/);
  await player.assertMen("a7 d7 g7", "e5");
});

scenario("a name is typed in the browser's own field, and stays text", PHONE, async ({ open }) => {
  const player = await open();
  await player.pressAll("Two players", "White's name");
  await player.page.getByRole("textbox", { name: "White's name" }).waitFor();
  await player.page.keyboard.type("<b>Hal p</b>", { delay: 60 });
  await player.key("Enter");
  await player.press("Black's name");
  await player.page.keyboard.type("x".repeat(25));
  assert.equal(await player.page.getByRole("textbox").inputValue(), "x".repeat(20));
  await player.press("Start");
  await player.sees(/<b>Hal p<\/b>. to play/);
  assert.equal(await player.page.locator("b").count(), 0);
});

scenario("losing the focus pauses a timed game", {}, async ({ open }) => {
  const player = await (await open()).startGame("d6");
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.sees("Paused");
});

scenario(
  "Back leaves one screen at a time, and only then the page",
  {},
  async ({ newTab, host }) => {
    const player = await newTab();
    const earlierPage = host.addBlankPage();
    await player.page.goto(earlierPage);
    await (await player.visit(host.url)).startGame("d6");
    await player.pressAll("Menu", "New game", /^Clock/);
    for (const heading of ["New game", "Menu"]) {
      await player.page.goBack();
      await player.seesHeading(heading);
    }
    await player.page.goBack();
    await player.assertMen("d6", "");
    await player.page.goBack();
    await player.seesHeading("Merels");
    await player.page.waitForFunction(() => !history.state?.depth);
    await player.page.goBack();
    await player.page.waitForURL(earlierPage);
    await player.page.goForward();
    await (await player.ready()).pressAll(/^Continue/, /^Resume/);
    assert.deepEqual(await player.men("white"), ["d6"]);
  },
);
