import assert from "node:assert/strict";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";

// The service worker would fetch the engine by itself.
const online = { serviceWorkers: "block" };

async function challenge(player) {
  await player.press(/^Play the computer/);
  await player.play("d6");
  return player;
}

scenario("the computer thinks in a worker, fetched when needed", online, async ({ host, open }) => {
  const player = await open();
  assert.deepEqual(
    host.requests.filter((path) => path.includes("engine")),
    [],
  );
  await (await challenge(player)).hears("Black places on");
  assert.equal(player.page.workers().length, 1);
  assert.equal((await player.men("black")).length, 1);
});

scenario("undo ends a search that would never end by itself", online, async ({ host, open }) => {
  const script = [...host.files.keys()].find((path) => path.endsWith("engine.js"));
  const real = host.files.get(script);
  host.files.set(script, Buffer.from("onmessage = () => { for (;;); };"));
  const player = await open();
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Network.enable");
  await challenge(player);
  await until("the worker runs", () => player.page.workers().length === 1);
  await player.press("Undo");
  await until("the worker has ended", () => player.page.workers().length === 0);
  await player.assertMen("", "");

  host.files.set(script, real);
  await session.send("Network.clearBrowserCache");
  await player.play("b4");
  await player.hears("Black places on");
});

for (const file of ["engine.wasm", "engine.js"]) {
  const options = { ...online, expectedError: /404/ };
  scenario(`a missing ${file} is reported, and tried again`, options, async ({ host, open }) => {
    const whole = new Map(host.files);
    host.remove(file);
    const player = await challenge(await open());
    await player.sees(new RegExp(`could not start.*${file}`, "s"));
    host.files = whole;
    await player.pressAll("OK", /^Resume/);
    await player.hears("Black places on");
  });
}
