import assert from "node:assert/strict";
import { scenario } from "./support/setting.js";

async function resumed(player) {
  await player.press(/^Resume/);
  return player;
}

const keepers = {
  "with Web Locks": () => {},
  "without Web Locks": () => delete Navigator.prototype.locks,
};
for (const [name, prepare] of Object.entries(keepers)) {
  scenario(`two tabs keep their own games, ${name}`, {}, async ({ context, open }) => {
    await context.addInitScript(prepare);
    const first = await (await open()).startGame("a7 g1");
    const second = await (await open()).startGame("d6 f4");
    await first.play("a1");
    await (await resumed(await second.reload())).assertMen("d6", "f4");
    await (await resumed(await first.reload())).assertMen("a1 a7", "g1");

    // Even beside a game that has been left, a reload gets its own back.
    await second.page.goto("about:blank");
    await (await resumed(await first.reload())).assertMen("a1 a7", "g1");
    await (await resumed(await open())).assertMen("d6", "f4");
  });
}

scenario(
  "a tab whose lease ran out leaves the taker's game alone",
  {},
  async ({ context, open, newTab, host }) => {
    await context.addInitScript(keepers["without Web Locks"]);
    const frozen = await (await open()).startGame("a7 g1");
    // To a tab whose clock is an hour ahead, the first has been silent that long.
    const taker = await newTab();
    await taker.page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3_600_000;
    });
    await (await resumed(await taker.visit(host.url))).play("d6");
    await frozen.play("b4");
    await (await resumed(await frozen.reload())).assertMen("a7 b4", "g1");
    await (await resumed(await taker.reload())).assertMen("a7 d6", "g1");
  },
);

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; key += 1) {
    try {
      localStorage.setItem(String(key), "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

const troubles = { blocked: [blockStorage, /denied/], full: [fillStorage, /quota/] };
for (const [trouble, [cause, reason]] of Object.entries(troubles)) {
  scenario(
    `${trouble} storage is reported once, and the game goes on`,
    {},
    async ({ context, open }) => {
      await context.addInitScript(cause);
      const player = await open();
      let notices = 0;
      for (const name of ["Two players", "d6", "f4", "b4", "Menu"]) {
        if (await player.control("OK").count()) {
          notices += 1;
          await player.sees(reason);
          await player.press("OK");
        }
        await player.press(name);
      }
      assert.equal(notices, 1);
      await player.press("Close");
      await player.assertMen("b4 d6", "f4");
    },
  );
}

scenario("a damaged game is set aside unchanged", {}, async ({ host, open }) => {
  const { page } = await (await open()).startGame("d6");
  const damaged = '{"version":1,"x":[1';
  await page.goto(host.addBlankPage());
  await page.evaluate((text) => localStorage.setItem("merels/games-1.json", text), damaged);
  const player = await open();
  await player.sees(/was damaged.*games-1\.json\.aside-1/s);
  await player.pressAll("OK", "Two players", "f4");
  assert.equal(await page.evaluate(() => localStorage["merels/games-1.json.aside-1"]), damaged);
});
