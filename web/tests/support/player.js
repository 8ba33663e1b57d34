// A person at one tab. He knows the game by roles, names and pixels, as any player can.

import assert from "node:assert/strict";
import { brightnessIn, skipTime } from "./in-page.js";

/** The limit of a wait. It is long for slow machines, and no test depends on it. */
export const PATIENCE_MS = 90_000;

/** White closes seven mills, and wins. */
export const WHOLE_GAME = `a7 c5 d7 e5 g7xc5 c3 g4 e3 g1xe5 c5 d1 e5 a1xc5 c5 a4xe5 e5 b6 f2
  d7-d6 f2-f4 d6-d7xf4 c5-c4 d7-d6 c4-c5 d6-d7xc5 e5-d5 d7-d6 d5-e5 d6-d7xe5`;

/** How long a person looks at a new screen. The app drops a press that comes much sooner. */
export const LOOK_MS = 700;

const TABS = ["Play", "Puzzles", "Learn", "You"];

export const pointsOf = (turns) => turns.match(/[a-g][1-7]/g);

/** Waits until `holds` gives a true value, and returns that value. */
export async function until(what, holds) {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await holds();
    if (result) return result;
    assert.ok(Date.now() < end, `gave up waiting until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

export class Player {
  /** The point that was pressed last, if the last press was on one. */
  #lastPoint;

  /**
   * `by` is "touch", "mouse", or "roles" for what a screen reader sends. With `skipsTime` he moves
   * the page's clock on instead of waiting.
   */
  constructor(page, by, { skipsTime = false } = {}) {
    this.skipsTime = skipsTime;
    this.page = page;
    this.by = by;
    this.screen = page.getByRole("main");
    page.setDefaultTimeout(PATIENCE_MS);
  }

  async visit(url) {
    await this.page.goto(url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.screen.getByRole("button").first().waitFor();
    await this.page.getByRole("progressbar").waitFor({ state: "hidden" });
    return this;
  }

  control(name, role = TABS.includes(name) ? "tab" : "button") {
    const start = typeof name === "string" ? new RegExp(`^${name}(?![ \\p{L}])`, "u") : name;
    return this.screen.getByRole(role, { name: start });
  }

  async centreOf(name, role) {
    const { x, y, width, height } = await this.control(name, role).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async press(name, role) {
    if (this.by === "roles") return this.control(name, role).dispatchEvent("click");
    const point = /^[a-g][1-7]$/.test(name) ? name : undefined;
    const playsOn = point && this.#lastPoint && point !== this.#lastPoint;
    this.#lastPoint = point;
    await this.tap(await (playsOn ? this.centreOf(name) : this.#aim(name, role)));
  }

  /** Presses twice, 120 ms apart. */
  async doublePress(name) {
    const at = await this.#aim(name);
    this.#lastPoint = undefined;
    // The page's clock is held, since a slow machine would stretch the gap between the two.
    const clock = await this.page.evaluateHandle(() => ({ now: Date.now, start: Date.now() }));
    for (const gap of [0, 120]) {
      await clock.evaluate(({ start }, gap) => (Date.now = () => start + gap), gap);
      await this.tap(at);
    }
    await clock.evaluate(({ now }) => (Date.now = () => now() + 120));
  }

  /** Lets the time pass that a person needs to take in a new screen. */
  look() {
    const { page } = this;
    return this.skipsTime ? page.evaluate(skipTime, LOOK_MS) : page.waitForTimeout(LOOK_MS);
  }

  /** Scrolls the control into sight, looks at it, and returns its middle. */
  async #aim(name, role) {
    const [, y] = await this.centreOf(name, role);
    const height = await this.page.evaluate(() => innerHeight);
    const inSheet = await this.screen.getByRole("dialog").count();
    const hasBar = !TABS.includes(name) && (await this.screen.getByRole("tablist").count());
    if (y > height - (hasBar ? 80 : 20) || (inSheet && y < 80))
      await this.control(name, role).focus();
    await this.look();
    return this.centreOf(name, role);
  }

  tap(at) {
    const { touchscreen, mouse } = this.page;
    return this.by === "touch" ? touchscreen.tap(...at) : mouse.click(...at);
  }

  /** Presses a key, such as "Control+z", for as long as a finger does. */
  key(name) {
    return this.page.keyboard.press(name, { delay: 80 });
  }

  async pressAll(...names) {
    for (const name of names) await this.press(name);
  }

  play(turns) {
    return this.pressAll(...pointsOf(turns));
  }

  /** Starts a game from the home screen or from the card for a new game, and plays `turns`. */
  async startGame(turns) {
    const onCard = await this.control("Start").count();
    await this.press("Two players", onCard ? "radio" : "button");
    await this.press("Start");
    await this.play(turns);
    return this;
  }

  sees(text) {
    return this.screen.getByText(text).first().waitFor();
  }

  seesHeading(name) {
    return this.control(name, "heading").waitFor();
  }

  hears(text) {
    return this.page.getByRole("log").getByText(text).last().waitFor();
  }

  /** The points on which a side's men stand, in order. */
  async men(colour) {
    await this.control("a7").waitFor();
    const labels = await this.control(new RegExp(`, ${colour} man`)).allTextContents();
    return labels.map((label) => label.slice(0, 2)).sort();
  }

  async assertMen(white, black) {
    const found = [await this.men("white"), await this.men("black")];
    assert.deepEqual(
      found.map((points) => points.join(" ")),
      [white, black],
    );
  }

  /** Paints the screen and all later frames, for a test that will look at their pixels. */
  startPainting() {
    return this.page.evaluate(() => {
      window.paints = true;
      // A screen at rest would otherwise stay blank until the app's next wake, a minute later.
      wasm_exports.frame();
    });
  }

  /** How bright the screen is at a place, from 0 to 255. */
  async brightness([x, y]) {
    const clip = { x: x - 4, y: y - 4, width: 8, height: 8 };
    const png = await this.page.screenshot({ clip, scale: "css" });
    const measure = `(${brightnessIn})("${png.toString("base64")}", [[4, 4]])`;
    return (await this.page.evaluate(measure))[0];
  }

  /** Waits until a light man is drawn on one point and a dark man on another. */
  async seesMenDrawn(white, black) {
    // The last move's mark covers a man's very centre.
    const offCentre = async (point) => {
      const { x, y, width, height } = await this.control(point).boundingBox();
      return [x + width * 0.5, y + height * 0.32];
    };
    const [light, dark] = [await offCentre(white), await offCentre(black)];
    const drawn = async () =>
      (await this.brightness(light)) > 195 && (await this.brightness(dark)) < 90;
    await until(`men are drawn on ${white} and ${black}`, drawn);
  }
}
