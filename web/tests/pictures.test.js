import assert from "node:assert/strict";
import { WHOLE_GAME } from "./support/player.js";
import { scenario } from "./support/setting.js";
import { downloadFile } from "./support/stored.js";

/** Runs in the page. The number of pictures in a file, and the contrast of the last. */
async function decode([base64, type]) {
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type });
  await decoder.tracks.ready;
  await decoder.completed;
  const count = decoder.tracks.selectedTrack.frameCount;
  const { image } = await decoder.decode({ frameIndex: count - 1 });
  const context = new OffscreenCanvas(96, 120).getContext("2d");
  context.drawImage(image, 0, 0, 96, 120);
  const reds = context.getImageData(0, 0, 96, 120).data.filter((_, index) => index % 4 === 0);
  return { count, width: image.displayWidth, range: Math.max(...reds) - Math.min(...reds) };
}

scenario(
  "a position becomes a PNG and a game a GIF, with an encoder that comes late",
  {},
  async ({ host, open }) => {
    const player = await (await open()).startGame(WHOLE_GAME);
    await player.pressAll("Close", "Menu", "Share");
    await player.startPainting();
    assert.ok(!host.requests.some((path) => path.endsWith("pictures.wasm")));
    for (const [button, type, count, width] of [
      ["Picture", "image/png", 1, 960],
      ["Animated GIF", "image/gif", 30, 480],
    ]) {
      await player.press(button);
      await player.sees("It is ready.");
      const file = await downloadFile(player, "Save to a file");
      const found = await player.page.evaluate(decode, [file.toString("base64"), type]);
      assert.deepEqual([found.count, found.width], [count, width]);
      assert.ok(found.range > 150 && file.length < 2e6, `${found.range} ${file.length}`);
      await player.pressAll("OK", "Back");
    }
  },
);
