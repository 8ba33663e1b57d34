// Two browsers play through the broker whose address is the argument. Prints how long a turn takes
// from the tap to the end of the friend's frame, the network's share of that, and its bytes.

import { launch, PHONE } from "../tests/support/chromium.js";
import { CLIPBOARD, invite, nameBrokers, seesMan } from "../tests/support/friends.js";
import { Host } from "../tests/support/host.js";
import { Player } from "../tests/support/player.js";

const TURNS = "a7 d7 g7 g4 a4 a1 g1 d1 b6 d6 d5 f6 f4 b4 b2 d2 f2 c5".split(" ");
const SETTLE_MS = 1500;

/** Runs in the page, and notes when each thing happens. */
function watch() {
  const events = [];
  Object.assign(window, { events });
  const note = (kind, bytes = 0) =>
    events.push({ kind, bytes, at: performance.timeOrigin + performance.now() });
  const noteMessage = (kind, bytes) => {
    const text = new TextDecoder().decode(bytes);
    note(text.includes("/ping") ? "ping" : kind, bytes.byteLength);
  };
  window.WebSocket = class extends WebSocket {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => noteMessage("received", data));
    }
    send(bytes) {
      noteMessage("sent", bytes);
      super.send(bytes);
    }
  };
  addEventListener("pointerup", () => note("tap"), true);
  const men = () => document.querySelector("main")?.textContent.split(" man").length;
  let before;
  new MutationObserver(() => {
    if (men() !== before) note("shown");
    before = men();
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const [host, browser] = [await new Host().start(), await launch()];
nameBrokers(host, process.argv[2]);
const open = async (url) => {
  const options = { ...PHONE, ...CLIPBOARD, deviceScaleFactor: 1, reducedMotion: "reduce" };
  const page = await browser.newPage({ ...options, locale: "en-GB" });
  await page.addInitScript(watch);
  return new Player(page, "touch").visit(url);
};
const players = [await open(host.url)];
players.push(await open(await invite(players[0])));
await players[1].press("Accept");
await players[0].sees(/\. here/);

const take = (player) => player.page.evaluate(() => window.events.splice(0));
const samples = [];
for (const [index, point] of TURNS.entries()) {
  const pair = index % 2 ? [...players].reverse() : players;
  await Promise.all(pair.map(take));
  await pair[0].press(point);
  await pair[0].page.waitForTimeout(SETTLE_MS);
  await seesMan(pair[1], point);
  const [own, friend] = await Promise.all(pair.map(take));
  const first = (events, kind) => events.find((event) => event.kind === kind).at;
  const network = first(friend, "received") - first(own, "sent");
  const whole = first(friend, "shown") - first(own, "tap");
  const bytes = own
    .concat(friend)
    .reduce((sum, it) => sum + (it.kind === "ping" ? 0 : it.bytes), 0);
  samples.push({
    "tap to screen, ms": whole,
    "network, ms": network,
    "above it, ms": whole - network,
    bytes,
  });
}
for (const name of Object.keys(samples[0])) {
  const values = samples.map((sample) => sample[name]).sort((a, b) => a - b);
  const [median, worst] = [values[values.length >> 1], values.at(-1)].map(Math.round);
  console.log(`${name}: median ${median}, worst ${worst}, of ${values.length} turns`);
}
await browser.close();
host.stop();
