import assert from "node:assert/strict";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";

/** The share of a text's box that is dark, which on a light screen is its ink. */
async function inkOf(player, locator) {
  const png = await player.page.screenshot({ clip: await locator.boundingBox() });
  return player.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return (
        data.filter((value, index) => index % 4 === 0 && value < 110).length / (data.length / 4)
      );
    },
    [...png],
  );
}

for (const [locale, code, title] of [
  ["ar-EG", "ar", "الطاحونة"],
  ["zh-Hans-SG", "zh", "九子棋"],
]) {
  scenario(`${locale} is painted, and fetches only its own font`, { locale }, async (setting) => {
    const player = await setting.open();
    const late = setting.host.requests.flatMap(
      (path) => path.match(/(?<=late\/\w+\/)(font|words)-\w+/)?.[0] ?? [],
    );
    assert.deepEqual(late.sort(), [`font-${code}`, `words-${code}`]);
    await player.startPainting();
    await until("the title is painted, and is no block", async () => {
      const ink = await inkOf(player, player.control(title, "heading"));
      return ink > 0.01 && ink < 0.3;
    });
  });
}

scenario(
  "a name may use the system's letters, but none that would be a box",
  {},
  async ({ open }) => {
    const player = await open();
    const field = player.page.getByRole("textbox");
    await player.pressAll("Two players", "White's name");
    await field.fill("a\u0379");
    await player.sees("no font for some of those letters");
    await field.fill("Ωμέγα");
    await player.press("Start");
    await player.sees(/Ωμέγα.* to play/);
  },
);

scenario("a language that has not come yet says so", {}, async ({ host, open }) => {
  const player = await open();
  const finish = host.stall("font-ja.woff2");
  await player.pressAll("Settings", "Language");
  await player.press("日本語", "radio");
  await player.seesHeading("Loading…");
  finish();
  await player.seesHeading("言語");
});

scenario("Korean comes from our own font where the system has none", {}, async ({ host, open }) => {
  const player = await open();
  await player.pressAll("Two players", "White's name");
  await player.page.getByRole("textbox").fill("백");
  await player.press("Start");
  await player.sees(/백.* to play/);
  assert.ok(host.requests.some((path) => path.endsWith("/font-ko.woff2")));
});
