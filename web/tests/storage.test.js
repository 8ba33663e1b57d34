import assert from "node:assert/strict";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";
import { hasTurns, limitQuota, storedFiles } from "./support/stored.js";

async function resumed(player) {
  await player.press(/^Resume/);
  return player;
}

scenario("each tab reloads its own game, and reaches the other's", {}, async ({ open }) => {
  const first = await (await open()).startGame("a7 g1");
  const second = await open();
  await second.pressAll("Menu", "New game");
  await second.startGame("d6 f4");
  await first.play("a1");
  await (await resumed(await second.reload())).assertMen("d6", "f4");
  await (await resumed(await first.reload())).assertMen("a1 a7", "g1");

  await first.page.close();
  await second.pressAll("Menu", "Home", /^Continue. Two players. Black/);
  await (await resumed(second)).assertMen("a1 a7", "g1");
});

scenario("a game that is open in two tabs is one game", {}, async ({ open }) => {
  const first = await (await open()).startGame("a7 g1");
  await first.press("Pause");
  await (await resumed(await open())).play("d6");
  await (await resumed(first)).play("b4");
  await first.assertMen("a7 d6", "b4 g1");
  // Safari would keep a lock while its page is in the back-forward cache.
  const locks = await first.page.evaluate(() => navigator.locks.query());
  assert.deepEqual(locks, { held: [], pending: [] });
});

scenario("a tab saves only the settings that it changed", {}, async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await first.pressAll("Choose the game", /^Clock/, /^Time per turn: less/);
  await second.startGame("d6");
  await first.reload();
  await first.sees("45 seconds");
});

function blockStorage() {
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

function fillLocalStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; key += 1) {
    try {
      localStorage.setItem(String(key), "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

const troubles = {
  blocked: [({ context }) => context.addInitScript(blockStorage), /denied/],
  full: [(setting) => limitQuota(setting, 1), /no room to save/],
};
for (const [trouble, [cause, reason]] of Object.entries(troubles)) {
  scenario(`${trouble} storage is reported once, and the game goes on`, {}, async (setting) => {
    await cause(setting);
    const player = await setting.open();
    let notices = 0;
    for (const name of ["Two players", "Start", "d6", "f4", "b4", "Menu"]) {
      // The database answers a while after the write.
      if (name === "f4" && notices === 0) await player.control("OK").waitFor();
      if (await player.control("OK").count()) {
        notices += 1;
        await player.sees(reason);
        assert.doesNotMatch(await player.screen.textContent(), /quota/i);
        await player.press("OK");
      }
      await player.press(name);
    }
    assert.equal(notices, 1);
    await player.press("Close");
    await player.assertMen("b4 d6", "f4");
  });
}

scenario("a full localStorage costs no move", {}, async ({ context, open }) => {
  await context.addInitScript(fillLocalStorage);
  const player = await (await open()).startGame("d6 f4");
  await until("the move is stored", () => hasTurns(player.page, "d6 f4"));
  await (await resumed(await player.reload())).assertMen("d6", "f4");
});

scenario(
  "a database that fails for one visit loses nothing",
  {},
  async ({ newTab, host, open }) => {
    const first = await open();
    await first.pressAll("Choose the game", /^Clock/, /^Time per turn: less/);
    await until("it is stored", async () => "settings.json" in (await storedFiles(first.page)));
    await first.page.close();

    const second = await newTab();
    await second.page.addInitScript(() => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = () => {
        IDBFactory.prototype.open = open;
        throw new DOMException("The connection was lost.", "UnknownError");
      };
    });
    await (await second.visit(host.url)).sees("connection was lost");
    await second.press("OK");
    await second.startGame("d6 f4");
    await second.page.close();

    const third = await resumed(await open());
    await third.assertMen("d6", "f4");
    await third.pressAll("Menu", "Home");
    await third.sees("45 seconds");
  },
);

/** Runs in the page. Lets no other page use the database until `window.isFree` is set. */
function holdDatabase() {
  return new Promise((resolve) => {
    indexedDB.open("merels").onsuccess = ({ target }) => {
      const files = target.result.transaction("files", "readwrite").objectStore("files");
      const spin = () => (files.getKey("").onsuccess = () => resolve() || window.isFree || spin());
      spin();
    };
  });
}

scenario("a tab that is closed just after a move has it", {}, async ({ context, host, open }) => {
  const player = await (await open()).startGame("d6");
  const page = await context.newPage();
  await page.goto(host.addBlankPage());
  await until("the first move is stored", () => hasTurns(page, "d6"));
  await page.evaluate(holdDatabase);
  await player.play("f4");
  await player.assertMen("d6", "f4");
  await player.page.close();
  await page.evaluate(() => (window.isFree = true));
  assert.ok(await hasTurns(page, "d6"));

  await (await resumed(await open())).assertMen("d6", "f4");
  await until("the second move is stored", () => hasTurns(page, "d6 f4"));
});

scenario("a tab's list follows a game that another tab starts", {}, async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await second.startGame("d6");
  await first.press(/^Continue/);
  await (await resumed(first)).assertMen("d6", "");
});

scenario("a damaged game is set aside unchanged", {}, async ({ host, open }) => {
  const { page } = await (await open()).startGame("d6");
  const damaged = '{"version":1,"x":[1';
  await page.goBack();
  await page.getByText("Continue").waitFor();
  await page.goto(host.addBlankPage());
  await page.evaluate((text) => localStorage.setItem("merels/game-1.json", text), damaged);
  const player = await open();
  await player.sees(/was damaged.*game-1\.json\.aside-1/s);
  await player.pressAll("OK", "Two players", "Start", "f4");
  assert.equal((await storedFiles(page))["game-1.json.aside-1"], damaged);
});
