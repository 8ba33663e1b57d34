// A person at one tab. He knows the game by roles, names and pixels, as any player can.

import assert from "node:assert/strict";

/** Long, for slow machines. It bounds waits only, and no test depends on how long one took. */
export const PATIENCE_MS = 60_000;

/** White closes seven mills, and wins. */
export const WHOLE_GAME = `a7 c5 d7 e5 g7xc5 c3 g4 e3 g1xe5 c5 d1 e5 a1xc5 c5 a4xe5 e5 b6 f2
  d7-d6 f2-f4 d6-d7xf4 c5-c4 d7-d6 c4-c5 d6-d7xc5 e5-d5 d7-d6 d5-e5 d6-d7xe5`;

/** How long a person looks at a new screen. The app drops a press that comes much sooner. */
const LOOK_MS = 700;

export const pointsOf = (turns) => turns.match(/[a-g][1-7]/g);

export async function until(what, holds) {
  const end = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    assert.ok(Date.now() < end, `gave up waiting until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export class Player {
  /** The point that was pressed last, if the last press was on one. */
  #lastPoint;

  /** `by` is "touch", "mouse", or "roles" for what a screen reader sends. */
  constructor(page, by) {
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

  control(name, role = "button") {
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
    // Timed in the page, since a slow machine would stretch the gap between two commands.
    await this.page.evaluate(async ([clientX, clientY]) => {
      for (const wait of [120, 0]) {
        for (const type of ["mousedown", "mouseup"]) {
          document
            .querySelector("canvas")
            .dispatchEvent(new MouseEvent(type, { clientX, clientY }));
        }
        for (const end = performance.now() + wait; performance.now() < end; );
      }
    }, at);
  }

  /** Scrolls the control into sight, looks at it, and returns its middle. */
  async #aim(name, role) {
    const [, y] = await this.centreOf(name, role);
    const height = await this.page.evaluate(() => innerHeight);
    const inSheet = await this.screen.getByRole("dialog").count();
    if (y > height - 20 || (inSheet && y < 80)) await this.control(name, role).focus();
    await this.page.waitForTimeout(LOOK_MS);
    return this.centreOf(name, role);
  }

  tap(at) {
    const { touchscreen, mouse } = this.page;
    return this.by === "touch" ? touchscreen.tap(...at) : mouse.click(...at, { delay: 40 });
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

  /** From the home screen, or from the card for a new game. */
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

  /** How bright the screen is at a place, from 0 to 255. */
  async brightness([x, y]) {
    const clip = { x: x - 4, y: y - 4, width: 8, height: 8 };
    const png = await this.page.screenshot({ clip });
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const colours = data.filter((_, index) => index % 4 !== 3);
        return colours.reduce((sum, value) => sum + value, 0) / colours.length;
      },
      [...png],
    );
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
