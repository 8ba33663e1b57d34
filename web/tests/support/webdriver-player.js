// A person at Firefox or WebKit, who knows the game as `Player` does.

import { brightnessIn, skipTime } from "./in-page.js";
import { LOOK_MS, pointsOf, until } from "./player.js";

export class WebDriverPlayer {
  constructor(driver) {
    this.driver = driver;
  }

  /** Sends one of WebDriver's commands that load a page: "url" or "back". */
  go(command, url) {
    return this.driver.send("POST", `/${command}`, { url });
  }

  /** Reloads from a script, since in Firefox WebDriver's command bypasses the service worker. */
  async reload() {
    const started = () => this.driver.evaluate(() => performance.timeOrigin);
    const before = await started();
    await this.driver.evaluate(() => void setTimeout(() => location.reload()));
    // A command fails if its page goes meanwhile.
    await until("the page is new", async () => (await started().catch(() => before)) > before + 50);
  }

  /** The text and the box of everything on screen. */
  elements() {
    return this.driver.evaluate(() =>
      [...document.querySelectorAll("body:has(#cover[hidden]) main :not([aria-label])")].map(
        (node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return { text: node.textContent, x, y, width, height };
        },
      ),
    );
  }

  /** Waits for an element whose text starts so. */
  async sees(start) {
    const find = async () => (await this.elements()).find(({ text }) => text.startsWith(start));
    return until(`${start} is on screen`, find);
  }

  async pressAll(...names) {
    for (const name of names) {
      await this.sees(name);
      // The focus scrolls a control into sight.
      await this.driver.evaluate((name) => {
        const node = [...document.querySelectorAll("main *")].findLast((it) =>
          it.textContent.startsWith(name),
        );
        if (node.getBoundingClientRect().bottom > innerHeight) node.focus();
      }, name);
      await this.driver.evaluate(skipTime, LOOK_MS);
      const { x, y, width, height } = await this.sees(name);
      await this.driver.click([x + width / 2, y + height / 2]);
    }
  }

  play(turns) {
    return this.pressAll(...pointsOf(turns).map((point) => `${point},`));
  }

  /** Waits until a side's men stand on these points, or are this many. */
  seesMen(colour, wanted) {
    return until(`the ${colour} men are ${wanted}`, async () => {
      const men = (await this.elements()).filter(({ text }) => text.includes(`, ${colour} man`));
      const points = men.map(({ text }) => text.slice(0, 2)).sort();
      return wanted === points.length || wanted === points.join(" ");
    });
  }

  /** Waits until a light man, a dark one and bare wood are drawn. Returns that picture as PNG. */
  async seesDrawn(white, black, empty) {
    const places = [];
    for (const point of [white, black, empty]) {
      const { x, y, width, height } = await this.sees(`${point},`);
      // The pixels are read off centre, since the lines and the last move's mark lie in the middle.
      places.push([x + width * 0.64, y + height * 0.36]);
    }
    return until(`men are drawn on ${white} and ${black}`, async () => {
      const picture = await this.driver.send("GET", "/screenshot");
      const [light, dark, wood] = await this.driver.evaluate(brightnessIn, picture, places);
      return light > 195 && dark < 90 && wood > 90 && wood < 195 && Buffer.from(picture, "base64");
    });
  }
}
