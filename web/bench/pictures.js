// Times a GIF of 60 turns, from the press until it is ready. `cargo xtask bench-web` runs it.

import { writeFileSync } from "node:fs";
import { launch, PHONE } from "../tests/support/chromium.js";
import { Player } from "../tests/support/player.js";
import { downloadFile } from "../tests/support/stored.js";

const GAME = `d6 f4 b4 d2 b6 f6 f2 a4 b2xd2 d2 g4 c4 d3 g1 e3 c3 d5 c5xf2 e3-e4 a4-a1 d3-e3
d2-f2xd5 d6-d5 c3-d3 d5-e5xd3 f2-d2 b6-d6 d2-d1xb4 e5-d5 a1-a4 d5-e5xd1 c4-b4 e5-d5
c5-c4xg4 d6-d7 g1-g4 d7-a7 g4-g7 a7-d7 a4-a7 d5-e5xa7 g7-g4 d7-a7 f4-f2 a7-d7
g4-f4xd7 e3-d3 b4-a4 b2-d2 c4-b4 d2-b2 b4-b6 b2-d2 a4-a1 d2-b2 a1-d1 b2-d2 f6-d6
e5-d5 f4-g4`;

const browser = await launch();
const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
const player = await new Player(page, "roles").visit(process.argv[2]);
await page.evaluate(
  (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  },
  GAME.replace(" ", " {An analysis starts no review} "),
);
await player.sees(/Depth/);
await player.pressAll("More", "Share");
const times = [];
for (let run = 0; run < 5; run += 1) {
  await page.waitForTimeout(1000);
  const start = performance.now();
  await player.press("Animated GIF");
  await page.waitForFunction(() => document.body.textContent.includes("It is ready."));
  times.push(Math.round(performance.now() - start));
  if (run < 4) await player.press("Back");
}
const file = await downloadFile(player, "Save to a file");
writeFileSync(new URL("../../target/game.gif", import.meta.url), file);
console.log(`A GIF of 60 turns (target/game.gif): ${file.length} bytes, in ${times.join(", ")} ms`);
await browser.close();
