import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./support/chromium.js";
import { builtFiles, Host } from "./support/host.js";
import { Player, until } from "./support/player.js";
import { scenario } from "./support/setting.js";

const alerted = (page, text) => page.getByRole("alert").getByText(text).waitFor();

scenario("a bar shows the download", {}, async ({ host, newTab }) => {
  const finish = host.stall("merels.wasm");
  const player = await newTab();
  await player.page.goto(host.url, { waitUntil: "commit" });
  const bar = player.page.getByRole("progressbar", { name: "Loading…" });
  const half = async () => Math.abs((await bar.evaluate((node) => node.position)) - 0.5) < 0.05;
  await until("the bar is half full", half);
  finish();
  await player.ready();
});

scenario(
  "the first move needs nothing under late/",
  { expectedError: /404/ },
  async ({ host, open }) => {
    for (const path of host.files.keys()) if (path.startsWith("late/")) host.files.delete(path);
    await (await (await open()).startGame("d6")).assertMen("d6", "");
  },
);

scenario("the puzzles come after the first frame", {}, async ({ host, open }) => {
  const finish = host.stall("puzzles.txt");
  const player = await open();
  await player.press("Puzzles");
  await player.control("Loading…").waitFor();
  finish();
  await player.press("Puzzle of the day");
  assert.ok((await player.men("white")).length >= 3);
});

test("the first visit fits the six requests that HTTP/1.1 makes at a time", () => {
  const first = [...builtFiles().keys()].filter((path) => path.startsWith("app/"));
  assert.ok(first.length >= 3 && first.length <= 6, String(first));
});

for (const file of ["merels.wasm", "quad.js", "main.js"]) {
  scenario(`a missing ${file} is reported`, { expectedError: /404/ }, async ({ host, newTab }) => {
    host.remove(file);
    const { page } = await newTab();
    await page.goto(host.url);
    await alerted(page, "could not be loaded");
  });
}

scenario("a browser without WebAssembly is told so", {}, async ({ context, host, newTab }) => {
  await context.addInitScript(() => delete window.WebAssembly);
  const { page } = await newTab();
  await page.goto(host.url);
  await alerted(page, "needs WebAssembly");
});

scenario(
  "a browser without scripts is told so",
  { javaScriptEnabled: false },
  async ({ host, newTab }) => {
    const { page } = await newTab();
    await page.goto(host.url);
    assert.match(await page.locator("body").innerText(), /needs JavaScript/);
  },
);

test("a browser without WebGL is told so", async (t) => {
  const [host, browser] = await Promise.all([new Host().start(), launch("--disable-3d-apis")]);
  t.after(() => Promise.all([host.stop(), browser.close()]));
  const { page } = new Player(await browser.newPage({ locale: "en-GB" }));
  await page.goto(host.url);
  await alerted(page, "needs WebGL");
  assert.equal(await page.getByRole("progressbar").count(), 0);
});

const german = { locale: "de-AT", serviceWorkers: "block" };

scenario(
  "a visitor fetches only his language, and another when chosen",
  german,
  async (setting) => {
    const fetched = () => setting.host.requests.flatMap((path) => path.match(/words-\w+/) ?? []);
    const player = await setting.open();
    await player.pressAll("Einstellungen", "Sprache");
    assert.deepEqual(fetched(), ["words-de"]);
    await player.press("Français", "radio");
    await player.seesHeading("Langue");
    await player.reload();
    await player.control("Deux joueurs").waitFor();
    assert.deepEqual([...new Set(fetched())], ["words-de", "words-fr"]);
  },
);
