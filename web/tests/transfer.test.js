import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./support/setting.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const RECORD = "1. a7 g1 2. d7 d1";

const share = (player, how) => player.pressAll("Menu", "Share", how);

async function copied(player, what) {
  await share(player, what);
  await player.sees("Copied to the clipboard.");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/** Goes to the end of the game that is being reviewed. */
async function assertReviews(player, white, black) {
  await player.control("Previous").waitFor();
  await player.key("End");
  await player.assertMen(white, black);
}

async function choose(player, buffer) {
  const asked = player.page.waitForEvent("filechooser");
  await player.press("Open a file");
  await (await asked).setFiles({ name: "بازی.txt", mimeType: "text/plain", buffer });
}

scenario("a record is copied and pasted", clipboard, async ({ open }) => {
  const player = await (await open()).startGame("d6 f4");
  assert.match(await copied(player, "Copy moves"), /1\. d6 f4/);
  await player.pressAll("Menu", "Home", "Learn", "Import", "Paste");
  await assertReviews(player, "d6", "f4");
});

scenario("Ctrl+V needs no permission", { permissions: ["clipboard-write"] }, async ({ open }) => {
  const player = await open();
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), RECORD);
  await player.key("ControlOrMeta+v");
  await assertReviews(player, "a7 d7", "d1 g1");
});

scenario("a refused clipboard is reported", { permissions: [] }, async ({ open }) => {
  const player = await open();
  await player.pressAll("Learn", "Import", "Paste");
  await player.sees(/That did not work.*denied/s);
});

scenario("a game is saved as a file, which opens again", {}, async ({ open }) => {
  const player = await (await open()).startGame("d6 f4 b4");
  const downloading = player.page.waitForEvent("download");
  await share(player, "Save to a file");
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "merels-game.txt");
  await player.pressAll("OK", "Back", "Home", "Learn", "Import");
  await choose(player, await readFile(await download.path()));
  await assertReviews(player, "b4 d6", "f4");
});

scenario("a huge file is refused, and one in UTF-16 opens", {}, async ({ open }) => {
  const player = await open();
  await player.pressAll("Learn", "Import");
  await choose(player, Buffer.from(RECORD + " ".repeat(3 << 20)));
  await player.sees("larger than 1 MB");
  await player.press("OK");
  await choose(player, Buffer.from(`\ufeff${RECORD}`, "utf16le"));
  await assertReviews(player, "a7 d7", "d1 g1");
});

scenario("a file that is not UTF-8 opens, with a note that says so", {}, async ({ open }) => {
  const player = await open();
  await player.pressAll("Learn", "Import");
  await choose(player, Buffer.from(`[White "Zoë"]\n${RECORD}`, "latin1"));
  await player.sees("UTF-8");
  await player.press("OK");
  await assertReviews(player, "a7 d7", "d1 g1");
});

scenario("a dropped file opens", {}, async ({ open }) => {
  const player = await open();
  const dataTransfer = await player.page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "بازی.txt"));
    return data;
  }, RECORD);
  await player.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await assertReviews(player, "a7 d7", "d1 g1");
});

scenario(
  "the share sheet gets a link, and may be dismissed",
  {},
  async ({ context, host, open }) => {
    await context.addInitScript(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
        throw new DOMException("Share canceled", "AbortError");
      };
    });
    const player = await (await open()).startGame("d6");
    await share(player, "Share link");
    const link = await player.page.evaluate(() => window.shared);
    assert.ok(link.startsWith(`${host.url}#`), link);
    await player.pressAll("Back", "Close");
    await player.assertMen("d6", "");
  },
);

scenario(
  "links of version 1 open a game, and a reload does not open them again",
  clipboard,
  async ({ open, openElsewhere }) => {
    const white = await (await open()).startGame("d6");
    const black = await openElsewhere(await copied(white, "Copy link"));
    await black.play("f4");
    await (await black.reload()).assertMen("d6", "f4");

    // In a tab that is open, only the fragment changes.
    await white.page.goto(await copied(black, "Copy link"));
    await white.control("f4, black man").waitFor();
    assert.equal(new URL(white.page.url()).hash, "");
  },
);

scenario("after a link in an open tab, no Back is wasted", {}, async ({ host, newTab }) => {
  const player = await newTab();
  const earlierPage = host.addBlankPage();
  await player.page.goto(earlierPage);
  await player.visit(host.url);
  await player.page.goto(`${host.url}#m1000XGKh`);
  await player.control("a7").waitFor();
  await player.page.goBack();
  await player.seesHeading("Merels");
  await player.page.waitForFunction(() => !history.state?.depth);
  await player.page.goBack();
  await player.page.waitForURL(earlierPage);
});

scenario("a damaged link is refused, and the game stays", {}, async ({ host, open }) => {
  const player = await (await open()).startGame("d6 f4");
  await player.page.goto(`${host.url}#%E0%A4%A-`);
  await player.sees("That game could not be opened.");
  await player.press("OK");
  await player.assertMen("d6", "f4");
});
