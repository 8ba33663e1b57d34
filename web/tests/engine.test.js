import assert from "node:assert/strict";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";

async function challenge(player) {
  await player.press(/^Play the computer/);
  await player.play("d6");
  return player;
}

scenario("the computer thinks in a worker, fetched when needed", {}, async ({ host, open }) => {
  const player = await open();
  assert.deepEqual(
    host.requests.filter((path) => path.startsWith("late/") && !path.endsWith("/puzzles.txt")),
    [],
  );
  await (await challenge(player)).hears("Black places on");
  assert.equal(player.page.workers().length, 1);
  assert.equal((await player.men("black")).length, 1);
});

scenario("undo ends a search that would never end by itself", {}, async ({ open }) => {
  const player = await open();
  await player.page.evaluate(() => {
    const endless = URL.createObjectURL(new Blob(["onmessage = () => { for (;;); };"]));
    const { Worker } = window;
    window.Worker = class extends Worker {
      constructor() {
        super(endless);
        window.Worker = Worker;
      }
    };
  });
  await challenge(player);
  await until("the worker runs", () => player.page.workers().length === 1);
  await player.press("Undo");
  await until("the worker has ended", () => player.page.workers().length === 0);
  await player.assertMen("", "");
  await player.play("b4");
  await player.hears("Black places on");
});

scenario(
  "a stalled download shows how far it came, and then a retry",
  {},
  async ({ host, open }) => {
    host.stall("engine.wasm");
    const player = await challenge(await open());
    await player.sees(/Loading the computer player: [45]0%/);
    await player.sees("The computer player's download has stopped.");
    host.delays.clear();
    await player.press("Try again");
    await player.hears("Black places on");
  },
);

scenario(
  "with no connection the cause is plain",
  { expectedError: /ERR_INTERNET/ },
  async ({ context, open }) => {
    const player = await open();
    await context.setOffline(true);
    await (await challenge(player)).sees("needs a connection the first time");
    await context.setOffline(false);
    await player.press("Try again");
    await player.hears("Black places on");
  },
);

for (const file of ["engine.wasm", "engine.js"]) {
  const options = { expectedError: /404/ };
  scenario(`a missing ${file} is reported, and tried again`, options, async ({ host, open }) => {
    const whole = new Map(host.files);
    host.remove(file);
    const player = await challenge(await open());
    await player.sees(new RegExp(`could not start.*${file}`, "s"));
    host.files = whole;
    await player.press("Try again");
    await player.hears("Black places on");
  });
}

const dataRequests = (host) => host.requests.flatMap((path) => path.split("/engine/").slice(1));

scenario("a hint fetches only the data that it needs, each once", {}, async ({ host, open }) => {
  const player = await challenge(await open());
  await player.hears("Black places on");
  assert.deepEqual(dataRequests(host), []);
  await player.press("Hint");
  await player.sees(/Try [a-g][1-7]/);
  const fetched = dataRequests(host);
  assert.ok(fetched.includes("nine-0.net") && !fetched.includes("endgames.bin"), `${fetched}`);
  assert.equal(new Set(fetched).size, fetched.length);
});

scenario("a cut network is reported, and fetched again", {}, async ({ host, open }) => {
  const whole = new Map(host.files);
  const path = [...whole.keys()].find((path) => path.endsWith("/nine-0.net"));
  host.files.set(path, whole.get(path).subarray(9));
  const player = await challenge(await open());
  await player.hears("Black places on");
  await player.press("Hint");
  await player.sees(/could not start.*nine-0\.net/s);
  host.files = whole;
  await player.press("Try again");
  await player.sees(/Try [a-g][1-7]/);
});
