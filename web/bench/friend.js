// Two browsers meet as strangers at the relay whose address is the argument, and play. Prints how
// long the pairing and each turn take from the tap to the other screen, and the events and bytes.

import { launch, PHONE } from "../tests/support/chromium.js";
import { nameRelays, seesMan } from "../tests/support/friends.js";
import { Host } from "../tests/support/host.js";
import { Player } from "../tests/support/player.js";

const TURNS = "a7 d7 g7 g4 a4 a1 g1 d1 b6 d6 d5 f6 f4 b4 b2 d2 f2 c5".split(" ");
const SETTLE_MS = 1300;

/** Runs in the page, and notes when each thing happens. */
function watch() {
  const events = [];
  Object.assign(window, { events });
  const note = (kind, bytes = 0) =>
    events.push({ kind, bytes, at: performance.timeOrigin + performance.now() });
  window.WebSocket = class extends WebSocket {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => note("received", data.length));
    }
    send(text) {
      note(text.startsWith('["EVENT') ? "sent" : "asked", text.length);
      super.send(text);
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
nameRelays(host, process.argv[2]);
const open = async (url) => {
  const options = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" };
  const page = await browser.newPage({ ...options, locale: "en-GB" });
  await page.addInitScript(watch);
  return new Player(page, "touch").visit(url);
};
const players = [await open(host.url), await open(host.url)];
const all = [];
async function take(player) {
  const events = await player.page.evaluate(() => window.events.splice(0));
  all.push(...events);
  return events;
}

await players[0].press("Play online");
await players[0].sees("Nobody else is waiting");
await players[1].press("Play online");
await Promise.all(players.map((player) => player.control("a7").waitFor()));
const met = Date.now();
const tapped = (await take(players[1])).findLast((event) => event.kind === "tap").at;
console.log(`from the second tap to both boards, ms: ${Math.round(met - tapped)}`);
await players[0].sees(/\. here/);
if (await players[1].screen.getByText(/^Your turn/).count()) players.reverse();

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
  samples.push({ "tap to screen, ms": whole, "network, ms": network });
}
await Promise.all(players.map(take));
const bytes = all.reduce((sum, event) => sum + event.bytes, 0);
const sent = all.filter((event) => event.kind === "sent").length;
console.log(`with the pairing: ${sent} events and ${bytes} bytes, for ${TURNS.length} turns`);
for (const name of Object.keys(samples[0])) {
  const values = samples.map((sample) => sample[name]).sort((a, b) => a - b);
  const [median, worst] = [values[values.length >> 1], values.at(-1)].map(Math.round);
  console.log(`${name}: median ${median}, worst ${worst}, of ${values.length} turns`);
}
await browser.close();
host.stop();
