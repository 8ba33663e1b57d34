import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLIPBOARD, copiedBy, invite, nameRelays, playOneOf, seesMan } from "./support/friends.js";
import { skipTime } from "./support/in-page.js";
import { until } from "./support/player.js";
import { Relay, SecondRelay } from "./support/relays.js";
import { scenario } from "./support/setting.js";
import { startXvfb } from "./support/xvfb.js";

const DESKTOP_GAME = fileURLToPath(new URL("../../target/debug/merels", import.meta.url));
const KEYS_TO_PLAY_ONLINE = ["Tab", "Tab", "Tab", "Tab", "Return"];
const OPTIONS = { ...CLIPBOARD, ignoreHTTPSErrors: true, expectedError: /WebSocket|404/ };

function withRelay(name, body, Kind = SecondRelay) {
  scenario(name, OPTIONS, async (setting) => {
    const relay = await new Kind().create();
    nameRelays(setting.host, relay.address);
    try {
      await body({ ...setting, relay });
    } finally {
      await relay.remove();
    }
  });
}

withRelay("two browsers play on through a killed relay and a reload", async (setting) => {
  const { relay, open, openElsewhere } = setting;
  const anna = await open();
  const invitation = await invite(anna);
  const ben = await openElsewhere(invitation);
  await ben.sees("invites you to a game");
  await ben.press("Accept");
  await anna.sees(/A friend\. here/);
  await anna.play("d6");
  await seesMan(ben, "d6");
  await anna.sees("Delivered.");

  await relay.kill();
  await ben.play("f4");
  await ben.sees("Not sent: no connection.");
  await ben.reload();
  await relay.start();
  await seesMan(anna, "f4");

  const cleo = await openElsewhere(invitation);
  await cleo.pressAll("Accept", "OK");
  await cleo.sees("You are watching.");
  await anna.pressAll("Menu", "Offer a draw");
  await ben.pressAll("Answer", "Accept");
  for (const player of [anna, ben, cleo]) await player.sees("Both players agreed");
});

for (const Kind of [Relay, SecondRelay]) {
  withRelay(
    `two strangers meet at a ${Kind.name}, which is killed on the way`,
    async (setting) => {
      const { relay, host, open, openElsewhere } = setting;
      const [anna, ben] = [await open(), await openElsewhere(host.url)];
      await anna.press("Play online");
      await anna.sees("Nobody else is waiting");
      await ben.press("Play online");
      const round = () =>
        Promise.all([playOneOf(anna, ["a7", "g4"]), playOneOf(ben, ["a1", "d5"])]);
      await round();
      await relay.kill();
      await anna.sees("No connection");
      await relay.start();
      await round();
      await ben.pressAll("Menu", "Resign", "Resign");
      await anna.press("New opponent");
      await anna.sees("Won: 1. Drawn: 0. Lost: 0.");
    },
    Kind,
  );
}

withRelay(
  "a hidden tab tells of a turn, and an open invitation outlasts a reload",
  async (setting) => {
    const anna = await setting.open();
    await anna.page.evaluate(() => {
      window.told = [];
      navigator.setAppBadge = async (count) => window.told.push(count);
      window.Notification = class {
        static permission = "default";
        static requestPermission = () => (Notification.permission = "granted");
        constructor(text) {
          window.told.push(text);
        }
      };
    });
    const invitation = await invite(anna);
    await anna.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    const ben = await setting.openElsewhere(invitation);
    await ben.sees("invites you to a game");
    await ben.page.waitForFunction(() => history.state?.depth === 1);
    await ben.reload();
    await ben.press("Accept");
    await until("the title changes", async () =>
      (await anna.page.title()).startsWith("(1) Your turn"),
    );
    assert.deepEqual(await anna.page.evaluate(() => window.told), ["Your turn · A friend", 1]);
  },
);

withRelay(
  "a refused wake lock is asked for again, and a jump of the clock costs no time",
  async (setting) => {
    const anna = await setting.open();
    await anna.page.evaluate(() => {
      window.asked = 0;
      navigator.wakeLock.request = () => Promise.reject(new Error(`refusal ${++window.asked}`));
    });
    const ben = await setting.openElsewhere(setting.host.url);
    for (const player of [anna, ben]) await player.press("Play online");
    await Promise.all([playOneOf(anna, ["a7"]), playOneOf(ben, ["a1"])]);
    await until("the lock is asked for", () => anna.page.evaluate(() => window.asked));
    for (const player of [anna, ben]) await player.page.evaluate(skipTime, 3_600_000);
    await anna.press("Say");
    assert.ok((await anna.page.evaluate(() => window.asked)) > 1);
    await anna.press("Close");
    for (const player of [anna, ben]) {
      assert.equal(await player.screen.getByText(/Time left: [2-5]:/).count(), 1);
    }
  },
);

withRelay("with no relay in reach, the same game goes by link", async (setting) => {
  await setting.relay.kill();
  const anna = await setting.open();
  const ben = await setting.openElsewhere(await invite(anna));
  await ben.press("Accept");
  await anna.page.goto(await copiedBy(ben, "Send link"));
  await anna.sees("Your friend has accepted.");
  await anna.play("d6");
  const link = await copiedBy(anna, "Send link");
  await ben.page.goto(link);
  await seesMan(ben, "d6");
  await (await setting.open(link)).sees("This is your own link");
});

withRelay("the network's code comes late, and again after a failure", async ({ host, newTab }) => {
  const whole = new Map(host.files);
  host.remove("net.wasm");
  const anna = await newTab();
  await anna.visit(host.url);
  await anna.press("A friend");
  assert.ok(!host.requests.some((path) => path.includes("/net.")));
  await anna.press("Invite");
  await anna.sees("has not arrived yet");
  host.files = whole;
  await anna.sees("Waiting for your friend");
});

withRelay("the desktop meets a browser over TLS, and refuses a wrong name", async (setting) => {
  const { relay, open } = setting;
  const relays = ["127.0.0.1", "localhost"].map((name) => `wss://${name}:${relay.securePort}/`);
  const anna = await open();
  await anna.press("Play online");

  const screen = await startXvfb(1140, 680);
  const env = {
    PATH: process.env.PATH,
    DISPLAY: screen.display,
    MERELS_DATA_DIR: relay.folder,
    SSL_CERT_FILE: relay.authority,
    ALSA_CONFIG_PATH: join(relay.folder, "no-sound.conf"),
    LANGUAGE: "en",
  };
  const settings = { version: 1, brokers: relays.join(" "), tutorial_offered: true };
  writeFileSync(join(relay.folder, "settings.json"), JSON.stringify(settings));
  const desktop = spawn(DESKTOP_GAME, [], { env });
  let log = "";
  desktop.stderr.on("data", (text) => (log += text));
  const xdotool = (...words) => once(spawn("xdotool", words, { env }), "exit");
  const press = (...keys) =>
    xdotool(
      "mousemove",
      "5",
      "5",
      ...keys.flatMap((key) => ["keydown", key, "sleep", ".08", "keyup", key, "sleep", ".1"]),
    );
  const hasTitle = async (title) => (await xdotool("search", "--name", title))[0] === 0;
  // Only the title of its window can be read from here.
  const playAtDesk = async (point) => {
    await until("the desktop is to move", () => hasTitle("Your turn"));
    await until(`the desktop has played ${point}`, async () => {
      await press(...point);
      return !(await hasTitle("Your turn")) || anna.control(`${point}, .* man`).count();
    });
    await seesMan(anna, point);
  };
  try {
    await until("the desktop has its window", () => hasTitle("Merels"));
    await press(...KEYS_TO_PLAY_ONLINE);
    await Promise.all([playOneOf(anna, ["a7"]), playAtDesk("a1")]);
    await relay.kill();
    await relay.start();
    await Promise.all([playOneOf(anna, ["g4"]), playAtDesk("d5")]);
    await anna.pressAll("Menu", "Resign", "Resign");
    const isWon = (name) => name.endsWith("-online-won.json");
    await until("the desktop has its win", () => readdirSync(relay.folder).some(isWon));
    assert.match(log, /127\.0\.0\.1.*certificate not valid for name/);
    assert.doesNotMatch(log, /wss:\/\/localhost.*certificate/);
  } finally {
    desktop.kill();
    screen.stop();
  }
});
